"""A battle's title and briefings. Each is read off the finished scenario, so that it is true of it."""

import math
from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from firefight.board import Board, Hex
from firefight.design.country.geometry import middle_of
from firefight.design.quick.forces import FLARES_A_TEAM
from firefight.design.quick.ground import Layout
from firefight.design.quick.terms import Kind, Terms
from firefight.engine.scenario import Darkness, Force, Objective, Scenario
from firefight.engine.words import Side, count_of, listed
from firefight.rules.bridge_layers import LAYING
from firefight.rules.night import NightNumbers

_COMMON_NOUNS = ("Fire ", "Rifle ", "Machine-gun ")
_PEOPLES = {Side.US: "Americans", Side.USSR: "Soviets"}
_TITLES = {Kind.MEETING: "Encounter at", Kind.ATTACK: "Attack on", Kind.CROSSING: "Crossing at"}
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def briefed(battle: Scenario, board: Board, terms: Terms, layout: Layout) -> Scenario:
    def with_orders(side: Side, force: Force) -> Force:
        return structs.replace(force, briefing=" ".join(_orders(battle, side, terms))) if force.units else force

    return structs.replace(
        battle.with_forces(with_orders),
        name=_title(battle, board, terms.kind),
        briefing=" ".join(_situation(battle, board, terms, layout)),
    )


def _title(battle: Scenario, board: Board, kind: Kind) -> str:
    title = _TITLES[kind] if battle.options.night is Darkness.OFF else f"Night {_TITLES[kind].lower()}"
    main = battle.victory.objectives[0]
    if villages := [hex for hex in board.names if hex in board.town]:
        nearest = min(villages, key=main.hex.distance)
        if kind is Kind.ATTACK and board.names[nearest] not in [goal.name for goal in battle.victory.objectives]:
            title = title.replace(" on", " near")
        return f"{title} {board.names[nearest]}"
    return title.rpartition(" ")[0]


def _situation(battle: Scenario, board: Board, terms: Terms, layout: Layout) -> Iterator[str]:
    main, *wings = map(_place, battle.victory.objectives)
    if terms.kind is Kind.MEETING:
        us, ussr = (_quarter(layout.starts[side], layout.starts[side.enemy]) for side in Side)
        yield f"The Americans come from the {us} and the Soviets from the {ussr}."
    else:
        quarter = _quarter(layout.starts[terms.attacker], [goal.hex for goal in battle.victory.objectives])
        over = ", across the river" if layout.is_over_a_river else ""
        yield f"The {_PEOPLES[terms.attacker]} attack from the {quarter}{over}."
        yield f"The {_PEOPLES[terms.attacker.enemy]} hold all three objectives, and have mines and a mortar."
    yield f"The chief prize is {main}, but {listed(wings)} together outweigh it."
    if terms.kind is Kind.CROSSING:
        yield f"The river's only bridge is at {listed(sorted(board.bridges & board.rivers))}."
        yield f"The attacker has {count_of(len(layout.sites), 'bridge layer')} already at work."
    if (sky := battle.options.night) is not Darkness.OFF:
        reach = count_of(getattr(NightNumbers.of(battle), sky), "hex")
        yield f"The night is {sky}: the naked eye reaches {reach}, and all direct fire is halved."
        yield f"Tanks have night sights, and each team has {count_of(FLARES_A_TEAM, 'flare')}."


def _orders(battle: Scenario, side: Side, terms: Terms) -> Iterator[str]:
    force = battle.force(side)
    yield f"You have {force_in_words(battle, side)}."
    if setup := force.setup:
        jobs = ["place your units", *["lay your mines"] * bool(setup.mines), *["list targets"] * bool(force.batteries)]
        yield f"Before turn 1, {listed(jobs)}."
    for unit in force.units:
        if work := LAYING.of(unit):
            yield f"{unit.id} will have bridged {work.hexside} as turn {work.due}'s movement begins, if it keeps still."
    if terms.kind is not Kind.MEETING:
        yield (
            "An objective is yours until an enemy enters it."
            if terms.defends(side)
            else "Enter an objective to take it."
        )


def _quarter(hexes: list[Hex], seen_from: list[Hex]) -> str:
    (x, y), (x0, y0) = middle_of(hexes), middle_of(seen_from)
    return _COMPASS[round(math.atan2(y - y0, x - x0) / math.tau * len(_COMPASS)) % len(_COMPASS)]


def _place(objective: Objective) -> str:
    return f"{objective.name} ({objective.hex})"


def force_in_words(battle: Scenario, side: Side) -> str:
    """``3 M60A1 tanks, 2 minefields and 1 mortar battery``."""
    force = battle.force(side)
    names = (battle.unit_types[unit.type].name or unit.type for unit in force.units)
    units = Counter(name.lower() if name.startswith(_COMMON_NOUNS) else name for name in names)
    words = [count_of(count, name) for name, count in units.items()]
    if force.setup and force.setup.mines:
        words.append(count_of(force.setup.mines, "minefield"))
    guns = Counter(battery.type for battery in force.batteries)
    return listed(words + [count_of(count, f"{gun} battery", f"{gun} batteries") for gun, count in guns.items()])
