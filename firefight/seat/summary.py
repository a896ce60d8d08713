"""A scenario's terms in a sentence or two."""

from firefight.engine.scenario import Darkness, Hidden, Options, Scenario
from firefight.engine.words import Audience, Side, listed
from firefight.files.rulesets import changes_in_words
from firefight.rules import GUEST_RULES, HOUSE_RULES
from firefight.rules.base.conditions import conditions, exit_in_words, kill_points, kind_name, set_ups_in_words
from firefight.rules.club.conditions import RULESET_NAME
from firefight.rules.club.effects import clubs_of
from firefight.rules.schema import DiceScript

HIDDEN_NAMES = {
    Hidden.NONE: "Everything shown",
    Hidden.OPEN: "Open counters",
    Hidden.FACE_DOWN: "Face-down counters",
    Hidden.BLIND: "Blind",
}
HIDDEN_EXPLAINED = {
    Hidden.NONE: "Both players see everything, mines too. Best for learning.",
    Hidden.OPEN: "Both armies are face up, but must still be spotted. Mines, target lists and missions are secret.",
    Hidden.FACE_DOWN: "Unspotted units are blank counters. Players share the screen, and peek at their own.",
    Hidden.BLIND: "Unspotted units are not shown at all. Players take turns at the screen, behind a curtain.",
}


def options_in_words(options: Options) -> str:
    on = [rule.id for rule in HOUSE_RULES if rule.is_on(options)]
    if len(on) == len(HOUSE_RULES):
        house = "All six house rules"
    elif on:
        house = f"House rules {listed(on)}"
    else:
        house = "No house rules"
    guests = [rule.id for rule in GUEST_RULES if rule.is_on(options)]
    parts = [house]
    if len(guests) == len(GUEST_RULES):
        parts.append("Every guest rule")
    elif guests:
        parts.append(f"Guest {'rules' if len(guests) > 1 else 'rule'} {listed(guests)}")
    parts.append(HIDDEN_NAMES[options.hidden])
    if options.night is not Darkness.OFF:
        parts.append(f"{options.night.capitalize()} night")
    if options.ammo is not False:
        parts.append("Ammunition counted")
    return f"{'. '.join(parts)}."


def club_rules_in_words(scenario: Scenario) -> list[str]:
    """The ruleset's name and what it changes, if there is one, and a sentence for each club rule."""
    named = [f"Ruleset: {name}. {changes_in_words(scenario)}".strip()] if (name := RULESET_NAME.of(scenario)) else []
    return [*named, *(f"{club.title} ({club.id}): {club.summary}" for club in clubs_of(scenario))]


def fixed_dice_in_words(scenario: Scenario) -> str:
    """A warning if the file decides any of the dice, and otherwise nothing."""
    if scenario.seed is not None:
        return "Fixed dice: this battle has a seed, so every game of it rolls the same. Clear the seed in the editor."
    return "" if scenario.dice == DiceScript() else "Fixed dice: this battle's file sets its first rolls."


def victory_in_words(scenario: Scenario) -> str:
    victory = scenario.victory
    parts = [f"{goal.points} for {goal.name or f'the objective ({goal.hex})'}" for goal in victory.objectives]
    parts += [f"{way.points} for each {exit_in_words(scenario, way)}" for way in victory.exits if way.points]
    kills = [f"{kind_name(scenario, name)} ({points})" for by in kill_points(scenario) for name, points in by.items()]
    if kills:
        parts.append(f"for each enemy {listed(kills)}")
    return " ".join([*conditions(scenario), f"Points: {'; '.join(parts) or 'none'}."])


def side_briefing(scenario: Scenario, side: Side) -> str:
    """It may have been written for dummies that this game leaves out."""
    force = scenario.force(side)
    left_out = len(force.units) > sum(owner is side for owner, _, _ in scenario.unit_plans())
    text = " ".join(force.briefing.split())
    return f"{text} (With open counters there are no dummies.)" if left_out and "open counters" not in text else text


def briefing_for(scenario: Scenario, audience: Audience) -> list[str]:
    """Its paragraphs. A side's own briefing is shown only when its secrets are."""
    own = [
        f"{scenario.force(side).name or side.label}: {side_briefing(scenario, side)}"
        for side in Side
        if scenario.force(side).briefing and audience.trusted_by(side)
    ]
    parts = [
        scenario.briefing,
        *own,
        set_ups_in_words(scenario),
        victory_in_words(scenario),
        options_in_words(scenario.options),
    ]
    parts += club_rules_in_words(scenario)
    return [" ".join(part.split()) for part in parts if part]
