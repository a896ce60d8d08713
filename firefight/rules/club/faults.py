"""What can be wrong with club rules whose every value, taken alone, is well formed."""

import re
from collections.abc import Callable, Iterator
from itertools import count

from firefight.engine.scenario import Fault, Scenario
from firefight.engine.spelling import remedy
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side, listed
from firefight.rules.club.conditions import CLUB_RULES, LONGEST_NAME, MOST_RULES, ClubRule, When, Who

Path = tuple[str | int, ...]

# The screens make a link of a letter and a number. The other letters are the rulebook's own.
_ID = re.compile(r"(?![ABGHN])[A-Z][0-9]{1,3}")
_ABOUT_SHOTS = ("firer", "target", "weapon", "kinds", "range", "higher")


def free_id(rules: tuple[ClubRule, ...]) -> str:
    taken = {rule.id for rule in rules}
    return next(f"C{number}" for number in count(1) if f"C{number}" not in taken)


def too_many(scenario: Scenario) -> Iterator[Fault]:
    if (number := len(CLUB_RULES.of(scenario))) > MOST_RULES:
        yield Fault(("club_rules",), f"there are {number:,} club rules and the limit is {MOST_RULES}; remove some")


def club_faults(scenario: Scenario, is_unread: Callable[..., bool]) -> Iterator[Fault]:
    """``is_unread`` says whether a path has had its error already."""
    rules = CLUB_RULES.of(scenario)
    if excess := list(too_many(scenario)):
        yield from excess
        return
    for index, rule in enumerate(rules):
        found = list(_naming_faults(rule, rules[:index], free_id(rules)))
        if not (is_unread("unit_types") or is_unread("tables", "weapons")):
            found += _unknown_names(rule.when, scenario)
        if not is_unread("club_rules", index):
            found += list(_effect_faults(rule)) or _idle_conditions(rule, scenario)
        yield from (Fault(("club_rules", index, *path), message) for path, message in found)


def _naming_faults(rule: ClubRule, earlier: tuple[ClubRule, ...], free: str) -> Iterator[Fault]:
    if not _ID.fullmatch(rule.id):
        form = "a letter other than A, B, G, H or N, and then a number"
        yield Fault(("id",), f"'{rule.id[:20]}' cannot be a club rule's id; write {form}, such as {free}")
    elif any(other.id == rule.id for other in earlier):
        yield Fault(("id",), f"the id {rule.id} is already taken; choose another, such as {free}")
    if not (0 < len(rule.name) <= LONGEST_NAME and "\n" not in rule.name):
        yield Fault(("name",), f"a club rule's name is one line of 1 to {LONGEST_NAME} characters; give it such a one")


def _effect_faults(rule: ClubRule) -> Iterator[Fault]:
    effects = [key for key in ("shift", "points", "forbid") if getattr(rule, key) is not None]
    if not effects:
        yield Fault((), f"{rule.id} has no effect; give it a 'shift', 'points' or 'forbid'")
    elif len(effects) > 1:
        yield Fault((effects[1],), f"{rule.id} has {listed(effects)}, and a rule has one effect; make a rule for each")
    elif rule.is_about_moves:
        for key in _ABOUT_SHOTS:
            if getattr(rule.when, key) != getattr(When(), key):
                problem = f"{rule.id} is about moving, and '{key.removesuffix('s')}' is about a shot"
                yield Fault(("when", key), f"{problem}; describe the mover under 'unit'")
    elif rule.when.unit != Who():
        yield Fault(("when", "unit"), f"{rule.id} is about fire, and 'unit' is a mover; write 'firer' or 'target'")


def _parts(when: When) -> dict[str, Who]:
    return {"firer": when.firer, "target": when.target, "unit": when.unit}


def _unknown_names(when: When, scenario: Scenario) -> Iterator[Fault]:
    for key, who in _parts(when).items():
        for name in who.type:
            if name not in scenario.unit_types:
                mend = f"write 'class: {name}'" if name in tuple(UnitClass) else remedy(name, scenario.unit_types)
                yield Fault(("when", key, "type"), f"'{name}' is not a unit type; {mend}")
    for name in when.weapon:
        if name not in scenario.tables.weapons:
            yield Fault(("when", "weapon"), f"'{name}' is not a weapon; {remedy(name, scenario.tables.weapons)}")


def _idle_conditions(rule: ClubRule, scenario: Scenario) -> Iterator[Fault]:
    """Conditions that can never hold together, or only by giving something away."""
    when = rule.when
    if when.range.max is not None and (when.range.min or 0) > when.range.max:
        yield Fault(("when", "range"), f"no range is from {when.range.min} to {when.range.max}; put the lower in 'min'")
    for key, who in _parts(when).items():
        is_known = all(name in scenario.unit_types for name in who.type)
        if is_known and not any(who.may_be(name, kind) for name, kind in scenario.unit_types.items()):
            problem = f"no unit has the side, class and type that {rule.id} gives its {key}"
            yield Fault(("when", key), f"{problem}; take one of them out")
    if len(set(when.firer.side)) == 1 and set(when.firer.side) == set(when.target.side):
        yield Fault(("when", "target", "side"), "a side never aims at its own units; take 'side' from the target")
    if UnitClass.DECOY in when.target.classes:
        problem = "whether a counter is a dummy is a secret, and a dummy is never a target"
        yield Fault(("when", "target", "classes"), f"{problem}; take 'decoy' from {rule.id}")
    if "area" in when.kinds and not any(map(when.target.describes_unseen_foot, Side)):
        problem = "area fire is aimed at a hex, and what stands there is a secret"
        yield Fault(("when", "target"), f"{problem}; give its target only 'terrain', or take 'area' from 'kind'")
