"""The rules that the course teaches, in the order in which it teaches them, under the shipped rules or a club's."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from firefight.engine.scenario import MOST_TURNS
from firefight.files.scenarios import shipped_ruleset
from firefight.rules import GUEST_RULES, HOUSE_RULES
from firefight.rules.schema import MapPlan, Options, Ruleset, Scenario

TAUGHT = {
    "H1": "Hexside mines",
    "H2": "Bridge layers",
    "H3": "Evasive manoeuvre",
    "H4": "Facing and flank shots",
    "H5": "Artillery target lists",
    "H6": "Unit initiative",
    "N1": "Darkness",
    "N2": "Muzzle flash",
    "N3": "Flares",
    "N4": "Night firing",
    "N5": "Night sights",
    "A1": "Turns of fire",
    "A2": "Rounds",
    "B3": "Line of sight",
    "B4": "Spotting",
    "B5": "Direct fire",
    "B6": "Results",
    "B7": "Movement",
    "B8": "Reaction fire",
    "B11": "Artillery",
}

GUESTS = {rule.id: rule.title for rule in GUEST_RULES}
"""These have drills under a heading of their own, and no part in quizzes or in what to teach next."""

LEVELS = ("First lesson", "Do this", "Apply it", "Find the plan")

_SET_BY_THE_LESSON = "house_rules", "guest_rules", "night", "ammo", "hidden", "watch", "staging"


@dataclass(frozen=True, eq=False)
class Syllabus:
    """What there is to teach under one ruleset, or with None under the shipped rules."""

    ruleset: Ruleset | None
    taught: Mapping[str, str]
    """The title of each rule that has questions and a column of results, by its id, in teaching order."""

    @property
    def name(self) -> str:
        return self.ruleset.name if self.ruleset else ""

    @cached_property
    def for_lessons(self) -> Ruleset:
        """A drill or question switches on just the rules that it is about, whichever the club plays with."""
        ruleset, usual = self.ruleset or shipped_ruleset(), Options()
        options = structs.replace(ruleset.options, **{key: getattr(usual, key) for key in _SET_BY_THE_LESSON})
        return structs.replace(ruleset, options=options)

    @cached_property
    def base(self) -> Scenario:
        """An empty battle, from which questions are staged."""
        return Scenario(
            name="Quiz", seed=0, turns=MOST_TURNS, map=MapPlan((1, 1)), **self.for_lessons.scenario_fields()
        )


STANDARD = Syllabus(None, TAUGHT)


def syllabus_of(ruleset: Ruleset | None) -> Syllabus:
    """The club's own rules come first. A house rule that it does not play is left out."""
    if ruleset is None:
        return STANDARD
    # The quiz's package imports this module.
    from firefight.training.quiz.making import make_question

    unused = {rule.id for rule in HOUSE_RULES if not rule.is_on(ruleset.options)}
    wanted = Syllabus(ruleset, {rule.id: rule.name for rule in ruleset.club_rules} | TAUGHT)
    # Numbers can be so far from the published ones that a rule's cases cannot be set up.
    taught = {
        rule: title
        for rule, title in wanted.taught.items()
        if rule not in TAUGHT or (rule not in unused and make_question(rule, 0, wanted.base))
    }
    return Syllabus(ruleset, taught)
