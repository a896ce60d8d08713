"""B8: opportunity and overwatch fire."""

from msgspec import structs

from firefight.board import Hex
from firefight.engine.words import Result, Side, listed
from firefight.rules.base.reaction import Opportunity, OverwatchFire
from firefight.rules.base.sight import obstacle
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import EITHER_WAY, Role, Scene, by_choice, by_step, cast, odd_one_out
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import (
    GUN,
    MIDDLE,
    MOVING,
    SIZE,
    TANK,
    TEAM,
    Stage,
    played_on,
    refusal_of,
    require,
    template,
)
from firefight.training.quiz.sums import ask_column, duel, move

_ROLES = (
    Role("which has done nothing yet", True, ""),
    Role("which fired last turn", True, "Only this turn's fire bars it.", {"fired_on": 1}),
    Role("which moved last turn", True, "Only this turn's move bars it.", {"moved_on": 1}),
    Role("which has a mobility kill", True, "It need not move to fire.", {"status": ("mobility_kill",)}),
    Role("which fired in the fire phase", False, "", {"acted": "fired", "fired_on": 2}),
    Role("which moved earlier this phase", False, "", {"acted": "moved", "moved_on": 2}),
    Role("which is suppressed", False, "", {"status": ("suppressed",)}),
    Role("which has a firepower kill", False, "", {"status": ("firepower_kill",)}),
)


@template(*EITHER_WAY)
def who_may_react(stage: Stage) -> QuizQuestion:
    roles, foe = cast(stage, _ROLES), stage.foe()
    own = [UnitPlan(stage.own(n), TANK[stage.side], Hex.at(3, 2 * n), **role.plan) for n, role in enumerate(roles, 1)]
    start = Hex.at(9, stage.dice.randint(3, 7))
    hex = start.neighbour(stage.way())
    mover = [UnitPlan(foe, TANK[stage.enemy], start)]
    game = stage.game(MapPlan(SIZE), own, mover, [move(foe, [hex])], start=Start(2, "movement"), first=stage.enemy)
    rulings = [
        role.ruling(plan.id, refusal_of(game, f"fire {plan.id} {foe}")) for role, plan in zip(roles, own, strict=True)
    ]
    scene = Scene(
        f"{foe} has just entered {hex}. Which tank {stage.case} take opportunity fire at it?", game, "", (foe,)
    )
    return odd_one_out(stage, scene, rulings, stage.case == "may")


@template("gun", "missile", needs_board=True)
def first_chance(stage: Stage) -> QuizQuestion:
    dice, own, foe, guided = stage.dice, stage.own(), stage.foe(), stage.case == "missile"
    size, top = (15, 9), dice.randint(1, 3)
    hexes, here = [Hex.at(13, row) for row in range(top, top + 6)], Hex.at(2, dice.randint(3, 6))
    woods = tuple(Hex.at(dice.choice([11, 12]), row) for row in range(1, top + dice.randint(1, 4)))
    kind = {Side.US: "m150", Side.USSR: "brdm"}[stage.side] if guided else TANK[stage.side]
    mover = [UnitPlan(foe, TANK[stage.enemy], hexes[0])]
    game = stage.game(
        MapPlan(size, woods=woods, roads=(tuple(hexes),)),
        [UnitPlan(own, kind, here)],
        mover,
        start=MOVING,
        first=stage.enemy,
    )
    order = move(foe, hexes[1:])
    trial = played_on(game, [order])
    require(isinstance(trial.view().question, Opportunity))
    answer = hexes.index(trial.state.units[foe].hex)
    blocks = [obstacle(game.view(), here, hex) for hex in hexes]
    seen = blocks.index(None)
    require(seen > 0 and not any(blocks[seen:]))
    slips = [
        (step, f"{own} cannot see {hexes[step]}: the line is blocked by {blocks[step]}.") for step in range(1, seen)
    ]
    if guided:
        why = f"{own} first sees it in {hexes[seen]}, but a guided weapon must also have seen the hex just left."
        slips.append(
            (seen, "That is where it is first seen, but a guided weapon must also have seen the hex just left.")
        )
    else:
        why = f"A gun may fire as soon as {foe} enters a hex that it sees."
        slips.append((seen + 1, "That waits until it has seen the hex just left, which only a guided weapon must."))
    slips += [
        (step, "That lets it go by. A shot is offered in each hex that it enters.")
        for step in range(answer + 1 + (not guided), 5)
    ]
    slips.append((5, "That waits for the move to end, but a shot is offered in each hex that it enters."))
    text = (
        f"{foe} drives from {hexes[0]} to {hexes[-1]}. "
        f"In which hex can {own} ({stage.kind(kind)}) first take opportunity fire at it?"
    )
    return by_step(stage, Scene(text, game, order, (foe, own), tuple(hexes[1:])), hexes, answer, why, slips)


@template("at a vehicle", "at foot", "overwatch")
def column(stage: Stage) -> QuizQuestion:
    moving, on_foot = stage.tables.shifts.moving, stage.case == "at foot"
    firer, target = duel(
        stage,
        stage.dice.choice([TANK, TEAM] if on_foot else [TANK, GUN, TEAM])[stage.side],
        3,
        (TEAM if on_foot else TANK)[stage.enemy],
    )
    map = stage.any_ground(clear=False)
    beside = MIDDLE.neighbour(MIDDLE.sides_toward(firer.hex or MIDDLE)[0])
    if stage.case == "overwatch":
        mover = UnitPlan(stage.own(2), TANK[stage.side], stage.at_range(MIDDLE, 4))
        orders = [move(mover.id, [(mover.hex or MIDDLE).neighbour(stage.way())]), f"fire {target.id} {mover.id}"]
        game = stage.game(map, [firer, mover], [target], orders, start=MOVING)
        story, lesson = (
            f"{target.id} has fired at {mover.id} as it moved. This is the overwatch shot in answer.",
            "Overwatch fire has no shift of its own.",
        )
    else:
        game = stage.game(
            map,
            [firer],
            [structs.replace(target, hex=beside)],
            [move(target.id, [MIDDLE])],
            start=MOVING,
            first=stage.enemy,
        )
        story = (
            f"{target.id}, {'a team on foot' if on_foot else 'a tank'}, has just entered its hex. "
            "This is opportunity fire."
        )
        lesson = "The shift for a moving target is only for opportunity fire at a vehicle."
    errors = [(stage.tables.shifts.short_halt, "That has the firer at a short halt, but it has not moved.")]
    if stage.case != "at a vehicle":
        errors.append((moving, "That counts a moving target, which is only for opportunity fire at a vehicle."))
    return ask_column(stage, game, f"fire {firer.id} {target.id}", story, ["moving"], errors, lesson)


@template("a miss", "a hit", "a friend is ready", "an answer")
def what_follows(stage: Stage) -> QuizQuestion:
    mover, friend, foe = stage.own(), stage.own(2), stage.foe()
    answered, ready = stage.case == "an answer", stage.case == "a friend is ready"
    hit = stage.case == "a hit" or (ready and stage.dice.random() < 0.5)
    start = Hex.at(3, stage.dice.randint(3, 5))
    path = [Hex.at(4, start.row), Hex.at(5, start.row)]
    own = [UnitPlan(mover, TANK[stage.side], start), UnitPlan(friend, TANK[stage.side], Hex.at(2, 7))]
    enemy = [UnitPlan(foe, TANK[stage.enemy], Hex.at(9, 4))]
    if not (answered or ready):
        own[1] = structs.replace(own[1], acted="fired", fired_on=1)
    orders = [move(mover, path), f"fire {foe} {mover}", *([f"fire {friend} {foe}"] if answered else [])]
    result = Result.S if hit else Result.NONE
    trial = stage.game(MapPlan(SIZE), own, enemy, orders, start=MOVING, result=result)
    goes_on, stops = (
        f"{mover} carries on with its move to {path[1]}" if stage.dice.random() < 0.5 else f"{mover} drives on",
        f"{mover}'s move is over in {path[0]}",
    )
    back, again = (
        f"{friend} may fire back at {foe}",
        f"{foe} may fire back at {friend}" if answered else f"{foe} may fire at {mover} again",
    )
    if isinstance(trial.view().question, OverwatchFire):
        answer, why = (
            back,
            "After each opportunity shot, hit or miss, the moving side may answer with a unit that has not acted.",
        )
    elif trial.state.units[mover].hex == path[1]:
        answer, why = goes_on, "With no effect, the move goes on with the MP that it had left."
    else:
        answer, why = stops, "Any result ends the move."
    mistakes = {
        goes_on: "That lets it move on, but any result ends the move."
        if hit
        else f"That skips {friend}'s chance to answer the shot.",
        stops: f"That skips {friend}'s chance to answer the shot."
        if hit
        else "That has a miss end the move, which only a result does.",
        back: f"That gives {friend} a second shot, but a unit acts once a turn.",
        again: "That answers an answer, which is not allowed."
        if answered
        else f"That gives {foe} a second shot, but a unit acts once a turn.",
    }
    effect = "suppresses it" if hit else "misses"
    story = (
        f"{friend} has {'already fired this turn' if own[1].acted else 'not acted'}. "
        f"{mover} sets off by {listed([*path])}."
    )
    story += f" {foe} fires at it in {path[0]}, and {effect}." + (
        f" {friend} fires back, and {effect}." if answered else ""
    )
    scene = Scene(
        f"{story} What comes next?",
        stage.game(MapPlan(SIZE), own, enemy, start=MOVING),
        orders[0],
        (mover,),
        tuple(path),
    )
    return by_choice(stage, scene, answer, why, mistakes)
