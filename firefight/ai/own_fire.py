"""Where a side's own shells may fall, so that its units keep out and its batteries hold their fire."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from firefight.ai.adviser import Adviser
from firefight.board import DIRECTIONS, Hex
from firefight.engine.missions import Mission
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import Battery, batteries_of

NEGLIGIBLE = 0.002


def danger_area(view: View, advisers: Iterable[Adviser], battery: Battery, mission: Mission) -> frozenset[Hex]:
    """Every hex that the mission may attack, wherever it scatters."""
    if mission.kind is not MissionKind.HE:
        return frozenset()
    told = (adviser.beaten_zone(view, battery, mission) for adviser in advisers)
    chances: Mapping[Hex, float] | None = next((zone for zone in told if zone is not None), None)
    if chances is not None:
        return frozenset(hex for hex, chance in chances.items() if chance > NEGLIGIBLE and hex in view.board)
    tables, falls = view.tables.artillery, {mission.hex}
    for way in () if mission.listed else DIRECTIONS:
        hex = mission.hex
        for _ in range(max(tables.scatter)):
            hex = hex.neighbour(way)
            falls.add(hex)
    return frozenset(hex for fall in falls for hex in fall.within(tables.radius) if hex in view.board)


def shelled(view: View, advisers: Iterable[Adviser], side: Side, by_turn: int) -> frozenset[Hex]:
    """The danger areas of the side's missions that land by that turn."""
    return frozenset(
        hex
        for battery in batteries_of(view, side)
        if battery.mission and battery.mission.due <= by_turn
        for hex in danger_area(view, advisers, battery, battery.mission)
    )
