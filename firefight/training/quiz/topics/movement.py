"""B7: what a move costs."""

from collections.abc import Sequence

from msgspec import structs

from firefight.board import Hex, Hexside
from firefight.engine.moves import Route
from firefight.engine.words import listed
from firefight.game.game import Game
from firefight.rules.base.going import allowance
from firefight.rules.schema import MapPlan, UnitPlan
from firefight.training.quiz.offering import Scene, by_step
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import MIDDLE, MOVING, SIZE, TANK, TEAM, Stage, require, template
from firefight.training.quiz.sums import ask_cost, move, reach, reach_with, step_costs
from firefight.training.working import cost_of

_FEATURES = "woods", "town", "road", "trail", "hill", "stream"


def _ground(stage: Stage, hexes: Sequence[Hex], feature: str, size: tuple[int, int] = SIZE) -> tuple[MapPlan, str]:
    """A map with that on the way from the first of the hexes, and the same in words."""
    step = stage.dice.randint(1, min(3, len(hexes) - 1))
    hex, side = hexes[step], Hexside.between(hexes[step - 1], hexes[step])
    if feature in ("road", "trail"):
        ways, wooded = (tuple(hexes),), MapPlan(size, woods=(hex,))
        return structs.replace(wooded, **{f"{feature}s": ways}), f"A {feature} runs all the way, and {hex} is woods."
    if feature == "hill":
        return MapPlan(size, levels={1: (hex,)}), f"{hex} is one level higher than the rest."
    if feature == "stream":
        return MapPlan(size, streams=(side,)), f"A stream runs along {side}."
    some = hexes[step : step + stage.dice.randint(1, 2)]
    if feature == "woods":
        return MapPlan(size, woods=tuple(some)), f"There are woods in {listed(some)}."
    return MapPlan(size, town=tuple(some)), f"There is a town in {listed(some)}."


@template(*_FEATURES, "on foot")
def cost(stage: Stage) -> QuizQuestion:
    on_foot, start = stage.case == "on foot", stage.at_range(MIDDLE, 2)
    path = stage.winding(start, stage.dice.randint(1, 2) if on_foot else stage.dice.randint(2, 4))
    map, ground = _ground(
        stage, [start, *path], stage.dice.choice(["town", "hill", "stream", "road"]) if on_foot else stage.case
    )
    unit = UnitPlan(stage.own(), (TEAM if on_foot else TANK)[stage.side], start)
    game, order = stage.game(map, [unit], start=MOVING), move(unit.id, path)
    route: Route = game.preview(order)
    other = stage.game(map, [UnitPlan(unit.id, (TANK if on_foot else TEAM)[stage.side], start)], start=MOVING)
    errors = [
        (
            sum(step_costs(other, unit.id, path)) - route.cost,
            f"That takes the costs for {'a vehicle' if on_foot else 'foot'}.",
        )
    ]
    if stage.case == "hill" and map.levels[1] != (path[-1],):
        errors.append((stage.tables.vehicle.movement.uphill, "That pays for going down again, which is free."))
    story = f"{unit.id}, {'a team on foot' if on_foot else 'a tank'}, moves by {listed([*path])}. {ground}"
    return ask_cost(stage, game, order, story, errors)


@template(*_FEATURES, needs_board=True)
def how_far(stage: Stage) -> QuizQuestion:
    size, row, unit = (15, 7), stage.dice.randint(3, 5), stage.own()
    hexes = [Hex.at(column, row) for column in range(stage.dice.randint(1, 2), size[0] + 1)]
    map, ground = _ground(stage, hexes, stage.case, size)

    def game_on(plan: MapPlan, kind: str = TANK[stage.side]) -> Game:
        return stage.game(plan, [UnitPlan(unit, kind, hexes[0])], start=MOVING)

    game = game_on(map)
    answer, costs = reach(game, unit, hexes[1:]), step_costs(game, unit, hexes[1:])
    require(0 < answer < len(hexes) - 1)
    points = allowance(game.view(), game.view().units[unit])
    plain, off_road = (
        step_costs(game_on(plan), unit, hexes[1:]) for plan in (MapPlan(size), MapPlan(size, woods=map.woods))
    )
    slips = [
        (reach_with(points, plain), f"That overlooks the {stage.case}, and charges every hex as clear."),
        (
            reach_with(points, step_costs(game_on(map, TEAM[stage.side]), unit, hexes[1:])),
            "That takes the costs for foot.",
        ),
        (reach_with(stage.tables.foot.movement.points, costs), "That gives it only the MP of a team on foot."),
        (reach_with(points - plain[0], costs), "That pays for the hex it starts in. Only those entered cost MP."),
        (answer + 1, "That enters one more hex than it can pay for."),
    ]
    if stage.case in ("road", "trail"):
        slips.append(
            (reach_with(points, off_road), f"That pays for the hexes, but the {stage.case}'s rate replaces that.")
        )
        slips.append(
            (reach_with(points, [stage.tables.vehicle.movement.road] * len(costs)), "That takes the rate for a road.")
        )
    else:
        halt = next((step for step, (paid, usual) in enumerate(zip(costs, plain, strict=True), 1) if paid > usual), 0)
        slips.append((halt, f"That has the {stage.case} end the move. It only costs more."))
        slips.append(
            (
                reach_with(points, [stage.tables.vehicle.movement.road] * len(costs)),
                "That takes the road rate, with no road.",
            )
        )
    why = (
        f"It costs {cost_of(game.preview(move(unit, hexes[1 : answer + 1])))}, "
        f"and the next hex would cost {costs[answer]:g}."
    )
    text = (
        f"{unit}, a tank with {points:g} MP, drives east along row {row:02}. "
        f"{ground} Which is the furthest hex that it can reach?"
    )
    return by_step(
        stage,
        Scene(text, game, "", (unit,), tuple(hexes[1:])),
        hexes,
        answer,
        why,
        [slip for slip in slips if slip[0] > 0],
    )
