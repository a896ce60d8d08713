"""B12: a scenario's victory conditions in words, for briefings, maps and the printed set."""

from collections.abc import Iterator

from firefight.engine.position import Position
from firefight.engine.scenario import Exit, Hidden, Scenario, Victory
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side, listed
from firefight.rules.base.edges import leavers_by


def kind_name(scenario: Scenario, word: str) -> str:
    """A class or a type, as a sentence names it."""
    if word in scenario.unit_types:
        return scenario.unit_types[word].name or word
    names: dict[str, str] = {UnitClass.APC: "APC", UnitClass.FOOT: "foot team", UnitClass.DECOY: "dummy"}
    return names.get(word, word.replace("_", " "))


def who_leaves(scenario: Scenario, way: Exit, number: int = 1) -> str:
    """Such as ``tank``, or ``tanks or APCs``."""
    ending = "" if number == 1 else "s"
    return listed([kind_name(scenario, word) + ending for word in way.only or ("unit",)], "or")


def deadline(way: Exit) -> str:
    return f" by turn {way.by_turn}" if way.by_turn else ""


def exit_in_words(scenario: Scenario, way: Exit) -> str:
    """What scores its points, after "each"."""
    return f"{way.side.label} {who_leaves(scenario, way)} that leaves by {way.title}{deadline(way)}"


def kill_points(scenario: Scenario) -> tuple[dict[UnitClass, int], dict[str, int]]:
    """The points for each enemy destroyed, by class and by type, less those for what the battle lacks.

    With hidden units the list stays whole, since a shorter one would tell what a side has bought or kept.
    """
    victory, types = scenario.victory, scenario.unit_types
    by_class = {kind: points for kind, points in victory.destroyed.items() if points}
    by_type, present = victory.destroyed_types, {plan.type for _, _, plan in scenario.unit_plans()}
    if not present or scenario.options.hidden is not Hidden.NONE:
        return by_class, by_type
    classes = {types[name].kind for name in present - by_type.keys()}
    return (
        {kind: points for kind, points in by_class.items() if kind in classes},
        {name: points for name, points in by_type.items() if name in present},
    )


def length_in_words(scenario: Scenario) -> str:
    return f"{scenario.length} {'turn' if scenario.turns == 1 else 'turns'}"


def set_ups_in_words(scenario: Scenario) -> str:
    """How many there are is no secret. Empty if neither side's varies."""
    counts = [
        f"{len(variants) + 1} for the {side.label}" for side in Side if (variants := scenario.force(side).variants)
    ]
    return f"Set-ups vary: each game draws one of {listed(counts, 'and one of')}." if counts else ""


def ending_roll(victory: Victory) -> str:
    return f"a {listed([str(face) for face in range(victory.ends_on, 7)], 'or')}"


def conditions(scenario: Scenario) -> Iterator[str]:
    """A sentence for an uncertain end, for each way of winning other than by more points, and for the levels."""
    victory = scenario.victory
    if scenario.earliest_end < scenario.turns:
        roll = f"After each turn from turn {scenario.earliest_end}, a die ends the battle on {ending_roll(victory)}"
        closing = ", which closes every exit" if victory.exits else ""
        yield f"{roll}{closing}. Turn {scenario.turns} is the last in any case."
    for way in victory.exits:
        if way.wins_with:
            force = f"{way.wins_with} {who_leaves(scenario, way, way.wins_with)}"
            otherwise = ", and loses if it does not" if way.required else ""
            yield f"The {way.side.label} wins at once if it exits {force} by {way.title}{deadline(way)}{otherwise}."
    for side in Side:
        if percent := victory.break_off.get(side):
            yield f"The {side.label} breaks off, and loses, after a turn by which it has lost {percent}% of its units."
    if victory.levels:
        levels = "; ".join(f"{margin} or more, {name}" for margin, name in sorted(victory.levels.items()))
        yield f"Levels, by the lead in points: {levels}.{' Less is a draw.' if min(victory.levels) > 1 else ''}"
        if len(victory.levels) > 1 and (victory.break_off or any(way.wins_with for way in victory.exits)):
            yield f"A win by exits or by breaking off is always {victory.levels[max(victory.levels)]}."


def exit_caption(position: Position, way: Exit) -> str:
    """For a map. It counts the units that are known there to have left."""
    if position.turn > way.last_turn(position.rules.last_turn):
        return f"{way.side.label} exit: closed"
    terms = [f"{len(leavers_by(position, way))} of {way.wins_with} to win"] if way.wins_with else []
    if way.points or not terms:
        terms.append(f"{way.points} each")
    only = f" ({', '.join(way.only)})" if way.only else ""
    return f"{way.side.label} exit{only}: {', '.join(terms)}{deadline(way)}"
