"""Mistakes with artillery: a mission never called, shells on empty ground, and shells on friends."""

from __future__ import annotations

from collections.abc import Iterator

from firefight.ai.artillery import calls_on_offer, effect_of_mission
from firefight.ai.situation import Situation
from firefight.board import Hex
from firefight.coach.faults import Fault
from firefight.engine.tables import MissionKind
from firefight.engine.words import listed
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import Call
from firefight.rules.base.turn import Pass
from firefight.rules.target_lists import TargetLists

CLEAR_CALL = 0.1
"""Less than for other mistakes, since a battery gives up nothing by firing but the shells, which are allowed for."""


def missed_calls(situation: Situation, only: str | None = None) -> Iterator[Fault]:
    for battery in batteries_of(situation.view, situation.side):
        if battery.mission or only not in (None, battery.key):
            continue
        for call, gain in _shellings(situation, battery):
            rule, target = _target(situation, battery, call)
            title = "An FPF never called" if call.place == battery.plan.fpf else "A mission never called"
            why = f"{battery.key} stayed silent, though shells on {target} ({rule})."
            yield Fault(battery.key, call, gain, rule, title, why, omission=True, clear=CLEAR_CALL)


def poor_calls(situation: Situation, played: Call) -> Iterator[Fault]:
    """Smoke, flares and mines serve a plan that the coach cannot know, so only shells are judged."""
    view = situation.view
    if played.kind is not MissionKind.HE:
        return
    battery, mission = view.all(Battery)[played.battery], played.check(view)
    effect = effect_of_mission(situation, battery, mission)
    beaten = mission.marked(view)
    friends = [unit.id for unit in view.counters(situation.side) if unit.hex in beaten]
    # Friends have time to drive or walk out from under a mission that is long in coming.
    if effect < 0 and friends:
        effect *= 1 if mission.due <= view.turn + 1 else 0.5
        why = f"{battery.key}'s shells on {played.place} would fall on {listed(friends)}, of its own side (B11)."
        yield Fault(battery.key, Pass(), -effect, "B11", "Shells on friends", why)
    for call, gain in _shellings(situation, battery):
        rule, target = _target(situation, battery, call)
        did, title = str(played.place), "Shells in the wrong place"
        if effect < 0 and friends:
            did, title = f"{played.place}, over its own {listed(friends)}", "Shells on friends"
        why = f"{battery.key} was called on {did}, when shells on {target} ({rule})."
        yield Fault(battery.key, call, gain - effect, rule, title, why)


def _shellings(situation: Situation, battery: Battery) -> Iterator[tuple[Call, float]]:
    """Only those on an enemy that has been seen, since a guess is no ground for blame."""
    for call, gain in calls_on_offer(situation, battery).items():
        if call.kind is MissionKind.HE and _caught(situation, call):
            yield call, gain


def _caught(situation: Situation, call: Call) -> list[str]:
    assert isinstance(call.place, Hex)
    radius = situation.view.tables.artillery.radius
    near = [unit.id for unit, *_ in situation.threats.contacts if unit.id and unit.hex.distance(call.place) <= radius]
    return list(dict.fromkeys(near))


def _target(situation: Situation, battery: Battery, call: Call) -> tuple[str, str]:
    """The rule, and the place with what shells there would do."""
    effect = f"were likely to catch {listed(_caught(situation, call))}"
    if call.place not in battery.plan.targets:
        return "B11", f"{call.place} {effect}"
    kind = "FPF" if call.place == battery.plan.fpf else "listed target"
    return "H5" if TargetLists in situation.view.rules else "B11", f"its {kind} at {call.place} {effect}"
