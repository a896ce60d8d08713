"""Turns the log of a format-1 save into today's. What happened stands, and the rest follows today's rules."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from firefight.engine.scenario import Scenario
from firefight.engine.shots import column_for
from firefight.engine.words import Term
from firefight.files.log import Line
from firefight.rules.base.odds import FireNumbers

Json = dict[str, Any]


def from_format_1(lines: list[Line], scenario: Scenario) -> list[Line]:
    """A line that is damaged is left as it is, for the reader to report."""
    entries: dict[int, Json] = {}
    for index, (_, line) in enumerate(lines):
        with suppress(msgspec.MsgspecError, RecursionError, LookupError, TypeError, AttributeError, ValueError):
            entry = msgspec.json.decode(line)
            entries[index] = entry | {"events": list(_events(entry["events"], scenario))}
    if entries:
        with suppress(LookupError, TypeError):
            entries[max(entries)]["events"] += _halted_evaders(list(entries.values()), scenario)
    return [
        (number, msgspec.json.encode(entries[index]).decode() if index in entries else line)
        for index, (number, line) in enumerate(lines)
    ]


def _events(events: list[Json], scenario: Scenario) -> Iterator[Json]:
    previous, observed = None, "observed_fire" in scenario.options.guest_rules
    for event in events:
        kind = event["is"]
        if "odds" in event:
            event["odds"] = _as_rolled(event["odds"])
        elif kind == "asked":
            _halve_paused_shot(event["agenda"][0], scenario)
        elif kind == "mission_called" and observed and not event["mission"]["listed"]:
            event["is"] = "shoot_called"
            if event["mission"].get("ranging"):
                event["mission"]["shells"] = 0  # It was free.
        # Being shaken used to be followed by a plain S, which would now hold the unit still.
        if (previous, kind) != ("shaken", "damaged"):
            yield event
        previous = kind


def _as_rolled(odds: Json) -> Json:
    """Halving used to cut the rating. The cut rating is kept, with its working as its label."""
    if "pool" in odds or not odds.get("halvings"):
        return odds
    name, rating, _, label = odds["base"]
    halvings = odds.pop("halvings")
    steps = ", ".join(f"{reason.lower()} to {left}" for _, left, _, reason in halvings)
    _, left, rule, _ = halvings[-1]
    return odds | {"base": [name, left, rule, f"{label}: {rating}, {steps}"], "cut_ratings": [odds["base"], *halvings]}


def _halve_paused_shot(question: Json, scenario: Scenario) -> None:
    """A shot that waits on a misfire has yet to be rolled, so it gets its whole rating back and must be confirmed."""
    odds = (question.get("paused") or {}).get("odds", {})
    if "pool" not in odds and odds.get("halvings"):
        shifts = tuple(Term(*shift) for shift in odds.get("shifts", ()))
        odds["column"] = column_for(scenario.tables, odds["on_foot"], odds["base"][1], shifts)
        odds["halvings"] = [
            [name, FireNumbers.of(scenario).confirm_needs, rule, label] for name, _, rule, label in odds["halvings"]
        ]


def _halted_evaders(entries: list[Json], scenario: Scenario) -> list[Json]:
    """Events that end the evasion of vehicles which were immobilised, and went on evading."""
    evading = {plan.id for _, _, plan in scenario.unit_plans() if "evasive" in plan.status}
    immobile: set[str] = set()
    for event in (event for entry in entries for event in entry["events"]):
        kind = event["is"]
        if kind == "game_ended":
            return []
        if kind == "evasion_declared":
            evading.update(event.get("units", ()))
        elif kind == "evasion_ended":
            evading.difference_update(event["units"])
        elif kind == "bogged_down" or (kind == "damaged" and event.get("mobility_kill")):
            immobile.add(event["unit"])
        elif kind in ("unbogged", "destroyed"):
            immobile.discard(event["unit"])
    return [{"is": "evasion_halted", "unit": unit} for unit in sorted(evading & immobile)]
