"""Club rules: an effect, and the conditions under which it applies."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from msgspec import structs

from firefight.client.editor.charts.arms import CLASS_LABELS, type_choices, weapon_choices
from firefight.client.editor.charts.item import Item, Section, Show
from firefight.client.editor.fields import Entry
from firefight.client.editor.model.paths import CannotEdit, Path, value_at, with_item, with_value, without_item
from firefight.client.editor.model.typed import from_text
from firefight.client.editor.model.workbench import Workbench
from firefight.client.kinds import label_of
from firefight.client.ui.dialog import Prompt
from firefight.engine.scenario import Scenario
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side
from firefight.rules.club.conditions import CLUB_RULES, LONGEST_NAME, ClubRule, Ground, PublicStatus, ShotKind, When
from firefight.rules.club.faults import free_id
from firefight.rules.club.wording import sentence
from firefight.seat.examples.choosing import for_club_rule

if TYPE_CHECKING:
    from firefight.client.app import App

_HOME = (CLUB_RULES.key,)
_EFFECTS = {"shift": "Shift a shot", "points": "Change MP", "fire": "Forbid fire", "move": "Forbid moving"}
_EITHER = {None: "Either", True: "Yes", False: "No"}
_NUMBER = 84


def _effect(path: Path, scenario: Scenario) -> str:
    rule: ClubRule = value_at(scenario, path)
    return rule.forbid or ("shift" if rule.points is None else "points")


def _with_effect(path: Path, scenario: Scenario, effect: str) -> Scenario:
    """Between a shot and a move only the night carries over, since their other conditions differ."""
    if effect == _effect(path, scenario):
        return scenario
    old: ClubRule = value_at(scenario, path)
    amounts: dict[str, dict[str, Any]] = {"shift": {"shift": -1}, "points": {"points": -1.0}}
    new = ClubRule(old.id, old.name, old.when, **amounts.get(effect, {"forbid": effect}))
    if new.is_about_moves != old.is_about_moves:
        new = structs.replace(new, when=When(night=old.when.night))
    return with_value(scenario, path, new)


def _amount(text: str, path: Path) -> Any:
    if not text.strip():
        raise CannotEdit("Type a number, such as -1 or 2.")
    return from_text(text, path)


def _labels(words: Any) -> dict[str, str]:
    return {word: label_of(word) for word in get_args(words)}


def _any_of(label: str, path: Path, choices: Mapping[Any, str]) -> Entry:
    return Entry(label, path, choices=choices, several=True, nothing="Any")


def _who(path: Path, scenario: Scenario) -> list[Entry]:
    # A dummy is never a target, and never fires.
    classes = {kind: label for kind, label in CLASS_LABELS.items() if kind != UnitClass.DECOY or path[-1] == "unit"}
    return [
        _any_of("Side", (*path, "side"), {side: side.label for side in Side}),
        _any_of("Class", (*path, "classes"), classes),
        _any_of("Type", (*path, "type"), type_choices(scenario)),
        _any_of("Starts in" if path[-1] == "unit" else "Is in", (*path, "terrain"), _labels(Ground)),
        _any_of("Status", (*path, "status"), _labels(PublicStatus)),
        Entry("Has moved", (*path, "moved"), "this turn or last", _EITHER),
        Entry("Has fired", (*path, "fired"), "this turn or last", _EITHER),
    ]


def _conditions(path: Path, scenario: Scenario, about_moves: bool) -> dict[str, list[Entry]]:
    night = Entry("At night", (*path, "night"), choices=_EITHER)
    if about_moves:
        return {"The mover": _who((*path, "unit"), scenario), "The light": [night]}
    heights = {None: "Either", "firer": "The firer", "target": "The target"}
    shot = [
        _any_of("Weapon", (*path, "weapon"), weapon_choices(scenario)),
        _any_of("Kind of fire", (*path, "kinds"), _labels(ShotKind)),
        Entry("Range from", (*path, "range", "min"), "hexes; empty for any", width=_NUMBER),
        Entry("Range up to", (*path, "range", "max"), "hexes; empty for any", width=_NUMBER),
        night,
        Entry("Higher", (*path, "higher"), choices=heights),
    ]
    return {
        "The target": _who((*path, "target"), scenario),
        "The firer": _who((*path, "firer"), scenario),
        "The shot": shot,
    }


def _removed(path: Path, usual: Scenario, scenario: Scenario) -> Scenario:
    """A rule that a battle has from its ruleset goes back to the ruleset's words, and is removed only there."""
    rule = value_at(scenario, path)
    inherited = next((each for each in CLUB_RULES.of(usual) if each.id == rule.id), None)
    if inherited == rule:
        raise CannotEdit(f"{rule.id} comes from the ruleset. Remove it in the Rules workshop.")
    return with_value(scenario, path, inherited) if inherited else without_item(scenario, path)


def _item(path: Path, scenario: Scenario, usual: Scenario) -> Item:
    rule: ClubRule = value_at(scenario, path)
    entries = [
        Entry("Name", (*path, "name")),
        Entry("Effect", path, choices=_EFFECTS, read=partial(_effect, path), write=partial(_with_effect, path)),
    ]
    if rule.shift is not None:
        hint = "extra; below 0 protects the target"
        entries.append(Entry("Columns", (*path, "shift"), hint, width=_NUMBER, parse=_amount))
    elif rule.points is not None:
        hint = "added to the unit's own; below 0 slows it"
        entries.append(Entry("Movement points", (*path, "points"), hint, width=_NUMBER, parse=_amount))
    return Item(
        f"{rule.id} {rule.name}",
        (path,),
        entries,
        _conditions((*path, "when"), scenario, rule.is_about_moves),
        about=sentence(rule, scenario.unit_types, scenario.tables),
        rule=rule.id,
        examples=partial(for_club_rule, rule=rule),
        remove=partial(_removed, path, usual),
    )


def _items(scenario: Scenario, usual: Scenario) -> list[Item]:
    return [_item((*_HOME, index), scenario, usual) for index in range(len(CLUB_RULES.of(scenario)))]


def _add(app: App, bench: Workbench, original: Path | None, show: Show) -> None:
    def accept(name: str) -> str | None:
        scenario, rules = bench.scenario, CLUB_RULES.of(bench.scenario)
        if not name:
            return "Give the rule a name."
        rule = value_at(scenario, original) if original else ClubRule("", "", shift=-1)
        try:
            bench.commit("New rule", with_item(scenario, _HOME, structs.replace(rule, id=free_id(rules), name=name)))
        except CannotEdit as refusal:
            return str(refusal)
        show((*_HOME, len(rules)))
        return None

    text = "What is it called? Players will see the name in the odds, the log and the rulebook."
    app.push(Prompt(app, "Copy the club rule" if original else "New club rule", text, accept, longest=LONGEST_NAME))


CLUB = Section(
    "Club rules",
    _items,
    _add,
    "A club rule shifts a shot, changes movement points, or forbids firing or moving, when its conditions hold. "
    "Choose New to write one.\n\nTo change a rule that is already in the game, such as the turns that a bridge takes, "
    "go to Numbers.",
)
