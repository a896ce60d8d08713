"""Questions about one order in any game, for a trainer who finds a moment worth asking about."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from firefight.engine.moves import Route
from firefight.engine.shots import Odds
from firefight.engine.words import Refused, listed
from firefight.game.game import Game, read_order
from firefight.training.quiz.question import MOST_CHOICES, Answer, QuizQuestion
from firefight.training.quiz.staging import Stage, Unfit
from firefight.training.quiz.sums import ask_column, ask_cost
from firefight.training.quiz.topics.facing import aspect_in_words
from firefight.training.working import cost_of, places_of


def questions_about(game: Game, order: str, seed: int = 0) -> list[QuizQuestion]:
    """With the engine's answers, about an order that is to be given now. Raises ``BadOrder``."""
    if game.deciding is None:
        return []
    dice = Random(f"{order}/{seed}")
    try:
        preview = game.preview(order)
    except Refused as refusal:
        return [_may_it(game, order, refusal.rule, False, refusal.reason)]
    found: list[QuizQuestion] = []
    for rank in dice.sample(range(MOST_CHOICES), MOST_CHOICES):
        with suppress(Unfit):
            found = found or [*_sums(Stage(game.scenario, "", dice, game.deciding, "", rank), game, order, preview)]
    if isinstance(preview, Odds):
        found.append(_may_it(game, order, _rule_of(preview), True, f"The working is {preview.in_words()}."))
    elif isinstance(preview, Route):
        found.append(_may_it(game, order, _rule_of(preview), True, f"It costs {cost_of(preview)}."))
    return found


def _sums(stage: Stage, game: Game, order: str, preview: object) -> Iterator[QuizQuestion]:
    if isinstance(preview, Odds) and preview.on_table and preview.target:
        # With every shift to be found, any of them may be wrongly supposed too.
        shifts, names = game.scenario.tables.shifts, [term.name for term in preview.shifts]
        cover = game.scenario.tables.profile(preview.on_foot).cover
        supposed = {
            "moving": (shifts.moving, "a moving target"),
            "suppressed": (shifts.suppressed, "a suppressed firer"),
            "on_the_move": (shifts.on_the_move, "fire on the move"),
            "cover": (cover.town, "cover"),
        }
        errors = [
            (value, f"That shifts for {words}, which this shot is without.")
            for name, (value, words) in supposed.items()
            if name not in names
        ]
        story = f"This is {preview.kind} fire." if preview.kind in ("opportunity", "overwatch") else ""
        question = ask_column(stage, game, order, story, names, errors, aspect_in_words(game.view(), preview))
        yield replace(question, rule=_rule_of(preview), key=order)
    elif isinstance(preview, Route) and preview.legs:
        way = listed([f"{leg.hex} in reverse" if leg.back else leg.hex for leg in preview.legs])
        ending = {"unload": ", and unloads", "exit": ", and leaves the map"}.get(preview.ending or "", "")
        question = ask_cost(stage, game, order, f"{preview.unit} moves by {way}{ending}.", [])
        yield replace(question, rule=_rule_of(preview), key=order)


def _rule_of(preview: Odds | Route) -> str:
    """The optional or club rule that has a part in the sum, or else the base game's."""
    terms = (*preview.shifts, *preview.halvings) if isinstance(preview, Odds) else preview.terms
    added = [term.rule for term in terms if not term.rule.startswith("B")]
    return next(iter(added), "B5" if isinstance(preview, Odds) else "B7")


def _may_it(game: Game, order: str, rule: str, allowed: bool, why: str) -> QuizQuestion:
    view = game.view()
    read = read_order(order, view)
    names = [name for name in (read.actor, getattr(read, "target", None)) if name in view.units]
    units = tuple(name for name in names if name and view.units[name].in_play)
    places = tuple(place for place in places_of(read, view) if all(place != view.units[name].hex for name in units))
    verdict = f"{'Yes' if allowed else 'No'}. {why}"
    choices = Answer("Yes", allowed, verdict), Answer("No", not allowed, verdict)
    text = f"May the {view.deciding.label if view.deciding else 'side'} give the order '{read}' now?"
    return QuizQuestion(
        rule=rule,
        key=order,
        text=text,
        game=game,
        order=order,
        units=units,
        places=places,
        choices=choices,
        explanation=verdict,
    )
