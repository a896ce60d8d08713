"""What the rules in force hide along a line that B3 leaves clear. The engine is asked, about imagined units."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Literal, NamedTuple

from msgspec import structs

from firefight.board import Hex, Place, Sight
from firefight.engine.cards import signed
from firefight.engine.rule import Rule
from firefight.engine.scenario import Darkness
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side, Term
from firefight.rules.base.odds import shifts_of
from firefight.rules.base.sight import lines_between, obscurity, sight_lines
from firefight.rules.schema import UnitType

_HEXES_TRACED_A_FRAME = 600
_FURTHEST_SIGHT = 100
_TEAM, _TANK = UnitType(kind=UnitClass.FOOT), UnitType(kind=UnitClass.TANK)


class Veil(NamedTuple):
    rule: str
    text: str
    verdict: Literal["blocked", "vehicles only", "obscured"]
    places: tuple[Place, ...] = ()


def viewer_in(view: View, hex: Hex) -> Unit | None:
    """Whose eyes a look from that hex is taken with: a counter in it, or else one off the map beside it."""
    return min((unit for unit in view.all_counters() if unit.hex == hex), key=lambda unit: unit.off_map, default=None)


def lines_from(view: View, hex: Hex) -> Sight:
    viewer = viewer_in(view, hex) if view.rules.reaches_off_map else None
    return lines_between(view, viewer) if viewer else sight_lines(view)


def probe(hex: Hex, on_foot: bool = True, name: str = "", like: Unit | None = None) -> Unit:
    """An imagined unit, named after its hex. It has the equipment of the one that it is ``like``."""
    kind, tags = _TEAM if on_foot else _TANK, like.tags if like else ()
    unit = Unit(id=name or hex, side=Side.US, type_id="", type=kind, on_foot=on_foot, hex=hex, tags=tags)
    return structs.replace(unit, presence=like.presence) if like and like.off_map else unit


def lit_hexes(view: View) -> frozenset[Hex]:
    if view.options.night is Darkness.OFF:
        return frozenset()
    return frozenset(
        hex for markers in view.markers.values() for marker in markers.values() for hex in marker.lit(view)
    )


def sight_limit(view: View, unit: Unit) -> int | None:
    """How far the unit sees what is neither lit nor firing, if the dark limits it."""
    by_day = structs.replace(view.options, night=Darkness.OFF)
    of_the_night = [rule for rule in view.rules.using(Rule.obscures) if not rule.is_on(by_day)]
    unlit = replace(view, markers={})
    for distance in range(1, _FURTHEST_SIGHT if of_the_night else 0):
        hex = Hex.at(unit.hex.column, unit.hex.row + distance)
        if any(rule.obscures(unlit, unit, hex, None) for rule in of_the_night):
            return distance - 1
    return None


def _hiding(view: View, viewer: Hex, hex: Hex) -> Veil | None:
    standing = viewer_in(view, viewer)
    from_foot = obscurity(view, probe(viewer, True, f"A unit in {viewer}", standing), hex, probe(hex))
    if from_foot is None:
        return None
    if from_vehicle := obscurity(view, probe(viewer, False, f"A unit in {viewer}", standing), hex, probe(hex, False)):
        return Veil(from_vehicle.rule, from_vehicle.reason, "blocked", from_vehicle.places)
    return Veil(from_foot.rule, f"{from_foot.reason} Only vehicles see each other.", "vehicles only")


def _shifts(view: View, viewer: Hex, hex: Hex) -> tuple[Term, ...]:
    return shifts_of(view, Shot(AttackKind.AIMED, probe(viewer), hex, probe(hex)))


def veils(view: View, viewer: Hex, hex: Hex) -> list[Veil]:
    """The worst comes first. A shift is the line's doing if a shot from the last hex on it would not have it."""
    if viewer == hex:
        return []
    hiding = _hiding(view, viewer, hex)
    found = [hiding] if hiding else []
    if not hiding or hiding.verdict != "blocked":
        close = {term for side in hex.sides_toward(viewer) for term in _shifts(view, hex.neighbour(side), hex)}
        for term in _shifts(view, viewer, hex):
            if term.value < 0 and term not in close:
                found.append(Veil(term.rule, f"{term.label}: shots are at {signed(term.value)}.", "obscured"))
    return found


class Survey:
    """The veiled hexes from one viewer. Each line is traced alone, so a large map takes several frames."""

    def __init__(self, view: View, viewer: Hex) -> None:
        self.blocked: frozenset[Hex] = frozenset()
        self.vehicles_only: frozenset[Hex] = frozenset()
        self._viewer = viewer
        self._waiting = sorted(lines_from(view, viewer).visible(viewer), key=viewer.distance, reverse=True)

    @property
    def finished(self) -> bool:
        return not self._waiting

    def advance(self, view: View) -> None:
        traced, verdicts = 0, {}
        while self._waiting and traced < _HEXES_TRACED_A_FRAME:
            hex = self._waiting.pop()
            traced += self._viewer.distance(hex)
            if veil := _hiding(view, self._viewer, hex):
                verdicts[hex] = veil.verdict
        if verdicts:
            self.blocked |= {hex for hex, verdict in verdicts.items() if verdict == "blocked"}
            self.vehicles_only |= {hex for hex, verdict in verdicts.items() if verdict == "vehicles only"}


_surveys: deque[tuple[object, Survey]] = deque(maxlen=8)


def survey_from(view: View, viewer: Hex) -> Survey | None:
    """None where no rule could veil a line. A survey is kept until a marker or the viewer's equipment changes."""
    if not view.rules.using(Rule.obscures):
        return None
    key = (viewer, view.rules, view.markers, (unit := viewer_in(view, viewer)) and unit.tags)
    for known, survey in _surveys:
        if known == key:
            return survey
    _surveys.appendleft((key, survey := Survey(view, viewer)))
    return survey
