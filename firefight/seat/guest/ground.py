"""What the guest rules add to the description of a hex."""

from __future__ import annotations

from collections.abc import Iterator

from firefight.board import DIRECTIONS, Field, Hex, Obstacle
from firefight.engine.cards import Note, signed
from firefight.engine.view import View
from firefight.rules.guest.fields import COVER, SEEN_THROUGH
from firefight.rules.guest.sensors.devices import Sensor, TripFlare
from firefight.rules.guest.sensors.seismic import SENSOR_RANGE
from firefight.rules.guest.vehicle_drills.obstacles import EXTRA_POINTS, name_of
from firefight.rules.guest.wildfire.dominoes import Blaze, Domino, pips

_COVER = f"Cover {signed(COVER)}"
_FIELDS = {
    Field.SCRUB: f"{_COVER}. More than {SEEN_THROUGH[Field.SCRUB]} hexes of it block sight.",
    Field.CROPS: f"{_COVER}. More than {SEEN_THROUGH[Field.CROPS]} hexes of it block sight, except between vehicles.",
    Field.PLOUGHED: f"{_COVER} for foot that has not moved. Foot in body armour may be hurt rushing over it.",
    Field.FALLOW: f"{_COVER} for foot that has not moved.",
}


def describe_fire(domino: Domino) -> str:
    low, high = domino
    return (
        f"The {pips(domino)} attacks on column {low} if crossed quickly, {high} if slowly, and {low + high} at upkeep, "
        "when it also suppresses units next to it."
    )


def ground_notes(view: View, hex: Hex) -> Iterator[Note]:
    board, sides = view.board, {hex.side(side): side for side in DIRECTIONS}
    if blaze := view.all(Blaze).get(hex):
        yield Note(describe_fire(blaze.domino), True, "G7")
    if field := board.fields.get(hex):
        yield Note(_FIELDS[field], rule="G6")
    if trees := [side for hexside, side in sides.items() if hexside in board.treelines]:
        yield Note(f"Treeline {', '.join(trees)}. {_COVER} behind it, and it hides what is not against it.", rule="G6")
    for kind in Obstacle:
        if along := [side for hexside, side in sides.items() if board.obstacles.get(hexside) is kind]:
            name = f"{name_of(kind).capitalize()} {', '.join(along)}"
            yield Note(f"{name}: a vehicle pays {EXTRA_POINTS} MP more and makes a check.", rule="G5")
    for sensor in view.all(Sensor).values():
        if sensor.place == hex:
            news = f" It last did so in turn {sensor.reported}." if sensor.reported else ""
            yield Note(f"{sensor.side.label} sensor: reports movement within {SENSOR_RANGE} hexes.{news}", rule="G2")
    for flare in view.all(TripFlare).values():
        if hex in flare.place.hexes:
            yield Note(f"{flare.side.label} trip flare at {flare.place}.", rule="G2")
