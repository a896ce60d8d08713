"""Which column, and how many MP? The engine gives the terms, and each slip is a term left out or misread."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate

from firefight.board import Hex
from firefight.engine.cards import signed
from firefight.engine.moves import Route
from firefight.engine.shots import Odds, column_for
from firefight.engine.words import Term
from firefight.game.game import Game
from firefight.rules.base.going import Waypoint, bare_route, legs_paid
from firefight.rules.schema import UnitPlan
from firefight.training.quiz.offering import Scene, Slip, alone_and_together, by_number
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import CARRIER, GUN, MIDDLE, TANK, TEAM, Stage, refusal_of, require
from firefight.training.working import cost_of


def duel(stage: Stage, kind: str, nearest: int = 2, target: str = "") -> tuple[UnitPlan, UnitPlan]:
    """A firer of that type, and its target in the middle of the map: a tank unless it is named."""
    hex = stage.at_range(MIDDLE, stage.dice.randint(nearest, 5))
    firer = UnitPlan(stage.own(), kind, hex, facing=hex.sides_toward(MIDDLE)[0])
    return firer, UnitPlan(stage.foe(), target or TANK[stage.enemy], MIDDLE, facing=stage.way())


def any_duel(stage: Stage, on_foot: bool) -> tuple[UnitPlan, UnitPlan]:
    """Between types of all sorts, so that any column may be the answer."""
    firer = stage.dice.choice([TANK, GUN, CARRIER, TEAM])[stage.side]
    return duel(stage, firer, target=(TEAM if on_foot else stage.dice.choice([TANK, CARRIER]))[stage.enemy])


def ask_column(
    stage: Stage,
    game: Game,
    shot: str | Odds,
    story: str,
    asked: Collection[str],
    errors: Iterable[Slip] = (),
    lesson: str = "",
) -> QuizQuestion:
    """``asked`` names the shifts that the learner must find; any others are given. ``errors`` are in columns."""
    order, odds = (shot, game.preview(shot)) if isinstance(shot, str) else ("", shot)
    tables = game.scenario.tables
    given = [f"{_named(term)} {signed(term.value)}" for term in odds.shifts if term.name not in asked]
    aid = f"Allow for this too: {', '.join(given)}." if given else ""
    text = f"{story} {odds.by} fires at {odds.target or odds.at} with a rating of {odds.rating}. {aid} Which column?"
    subject = [slip for term in odds.shifts if term.name in asked for slip in _misread(term)]
    others = [_misread(term) for term in odds.shifts if term.name not in asked]
    slips: list[Slip] = [
        (column_for(tables, odds.on_foot, odds.rating + error, odds.shifts), mistake)
        for error, mistake in alone_and_together([*errors, *subject], *others)
    ]
    if len(odds.shifts) > 1:
        slips.append((odds.rating, "That is the rating, with no shift added."))
    if odds.is_capped:
        uncapped = odds.rating + sum(term.value for term in odds.shifts)
        slips.append((uncapped, f"That is the sum, but the table ends at column {odds.column}."))
    scene = Scene(text, game, order, (odds.by, odds.target) if odds.target else (odds.by,))
    require(odds.on_table)
    why = f"The working is {odds.in_words()}. {lesson}".strip()
    return by_number(stage, scene, odds.column, why, slips, tables.profile(odds.on_foot).first_column)


def _misread(term: Term) -> list[Slip]:
    told = f"{_named(term)}, {signed(term.value)}"
    return [
        (-term.value, f"That leaves out a shift: {told}."),
        (-2 * term.value, f"That shifts the wrong way: {told}."),
        (term.value, f"That counts a shift twice: {told}."),
    ]


def shift_of(odds: Odds, name: str) -> float:
    return sum(term.value for term in odds.shifts if term.name == name)


def ask_cost(
    stage: Stage, game: Game, order: str, story: str, errors: Iterable[Slip], lesson: str = ""
) -> QuizQuestion:
    """``errors`` are in MP."""
    route: Route = game.preview(order)
    scene = Scene(
        f"{story} How many MP does that cost?", game, order, (route.unit,), tuple(leg.hex for leg in route.legs)
    )
    slips = [
        (route.cost + error, mistake)
        for error, mistake in alone_and_together([*errors, *_misread_costs(game, route)], _start_paid(game, route))
    ]
    return by_number(stage, scene, route.cost, f"It costs {cost_of(route)}. {lesson}".strip(), slips, least=0.25)


def _misread_costs(game: Game, route: Route) -> Iterator[Slip]:
    """The slips of B7."""
    view = game.view()
    unit = view.units[route.unit]
    costs = view.tables.profile(unit.on_foot).movement
    names = [term.name for term in route.terms]

    def paid(name: str) -> float:
        return sum(term.value for term in route.terms if term.name == name)

    for name in dict.fromkeys(names):
        price = paid(name) / names.count(name)
        if name in ("woods", "town", "road", "trail"):
            yield (
                names.count(name) * costs.clear - paid(name),
                f"That charges {name} as clear. It costs {price:g} a hex.",
            )
        if name in ("woods", "town"):
            yield (
                names.count(name) * costs.clear,
                f"That adds the {name} to a clear hex's cost. It is {price:g} in all.",
            )
        if name in ("uphill", "stream"):
            yield (
                -paid(name),
                f"That leaves out the {'climb' if name == 'uphill' else name}, which adds {paid(name):g}.",
            )
    on_way = [leg for leg in route.legs if leg.hexside in view.board.road_sides | view.board.trail_sides]
    if on_way and {"road", "trail"} & {*names}:
        ground = sum(getattr(costs, view.board.terrain(leg.hex)) for leg in on_way)
        yield (
            ground - paid("road") - paid("trail"),
            "That pays for the hexes, but a road or trail's rate replaces that.",
        )
    if route.legs:
        yield -route.legs[-1].cost, "That leaves out the last hex, which is paid for like any other."
    yield len(route.legs) - route.cost, "That is the number of hexes, at 1 MP each."


def _start_paid(game: Game, route: Route) -> list[Slip]:
    view = game.view()
    unit = view.units[route.unit]
    price = getattr(view.tables.profile(unit.on_foot).movement, view.board.terrain(unit.hex))
    return [(price, "That pays for the hex it starts in. Only those entered cost MP.")]


def move(unit: str, path: Sequence[Hex]) -> str:
    require(all(hex.column > 0 and hex.row > 0 for hex in path))
    return f"move {unit} {' '.join(path)}"


def reach(game: Game, unit: str, path: Sequence[Hex]) -> int:
    """How many hexes of the path it may enter."""
    steps = 0
    while steps < len(path) and not refusal_of(game, move(unit, path[: steps + 1])):
        steps += 1
    return steps


def step_costs(game: Game, unit: str, path: Sequence[Hex]) -> list[float]:
    """What each hex of the path would cost, however long the path is."""
    view = game.view()
    mover = view.units[unit]
    spent = [paid for _, paid in legs_paid(view, mover, bare_route(mover, [Waypoint(hex) for hex in path]))]
    return [after - before for before, after in zip([0, *spent], spent, strict=False)]


def reach_with(points: float, costs: Sequence[float]) -> int:
    """How far a learner gets who reckons with these figures."""
    steps = sum(spent <= points for spent in accumulate(costs))
    # The row ends there, so nothing is known of how far.
    return steps if steps < len(costs) else -1


def _named(term: Term) -> str:
    is_a_club_rule = term.name == term.rule
    return term.brief if is_a_club_rule else term.label[:1].lower() + term.label[1:]
