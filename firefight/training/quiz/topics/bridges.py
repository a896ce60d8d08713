"""H2: bridge layers. The engine plays each story out."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from firefight.board import Direction, Hex, Hexside
from firefight.engine.scenario import HouseRule
from firefight.engine.words import Result, count_of
from firefight.game.game import Game
from firefight.rules.bridge_layers import LAID, BridgeNumbers, LaidBridge
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import EITHER_WAY, Role, Ruling, Scene, Slip, by_number, cast, odd_one_out
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import LAYER, MOVING, SIZE, TANK, Stage, refusal_of, require, straight, template
from firefight.training.quiz.sums import ask_cost, move

_BANK = [Hex.at(5, row) for row in range(1, SIZE[1] + 1)]
_RIVER = tuple(hex.side(way) for hex in _BANK for way in (Direction.NE, Direction.SE))[1:]
_MAP = MapPlan(SIZE, rivers=_RIVER)
_HITS = {"suppressed": Result.S, "firepower kill": Result.KF, "mobility kill": Result.KMS, "missed": Result.NONE}


def _turns(stage: Stage) -> int:
    return BridgeNumbers.of(stage.base).turns


def _rule(stage: Stage) -> str:
    still = count_of(_turns(stage), "still turn")
    return f"It takes {still}, counting the one in which it starts, and the bridge appears in the next."


def _span(hex: Hex) -> Hexside:
    return hex.side(Direction.SE)


def _layer(stage: Stage, hex: Hex, number: int = 1) -> UnitPlan:
    return UnitPlan(stage.own(number), LAYER[stage.side], hex, facing=Direction.SE)


def _game(
    stage: Stage, layers: Sequence[UnitPlan], turn: int, orders: Sequence[str] = (), result: Result = Result.NONE
) -> Game:
    enemy = UnitPlan(stage.foe(), TANK[stage.enemy], Hex.at(10, 5), facing=Direction.NW)
    # A flank shot could leave no roll that gives the result.
    options = stage.options(HouseRule.BRIDGE_LAYERS, *([HouseRule.FACING] if result is Result.NONE else []))
    return stage.game(_MAP, layers, [enemy], orders, options, Start(turn, "movement"), result=result)


def _appears(stage: Stage, hex: Hex, turn: int, event: str = "", later: int = 0) -> int | None:
    """The turn in which the bridge comes, if the layer begins in ``turn`` and that befalls it ``later``."""
    layer, lay = stage.own(), f"lay {stage.own()} {_span(hex)}"
    orders = [lay]
    if event in _HITS:
        orders += [f"until {later} fire", "pass", f"fire {stage.foe()} {layer}"]
    elif event == "waits":
        # A layer that starts by itself chooses the hexside that it faces, so it is ordered to bridge the other.
        orders = [f"until {later} movement", f"lay {layer} {hex.side(Direction.NE)}"]
    elif event:
        orders += [f"until {later} movement", f"pivot {layer} N", f"until {later + 1} movement", lay]
    game = _game(stage, [_layer(stage, hex)], turn, orders, _HITS.get(event, Result.NONE))
    while game.deciding and game.view().turn <= max(turn, later) + _turns(stage) + 2:
        if game.view().all(LaidBridge):
            return game.view().turn
        game.play("pass")
    return None


def _miscounts(stage: Stage) -> Iterator[Slip]:
    """In turns late."""
    yield -1, "That has the bridge appear in the last of the still turns. It comes in the turn after."
    yield 1, "That leaves out the turn in which it lays, which counts as the first still turn."
    yield 1 - _turns(stage), f"That allows one turn for work that takes {_turns(stage)}."
    yield -_turns(stage), "That has the bridge appear in the very turn in which it is laid."
    yield 2, "That leaves out the turn in which it lays, and then has the bridge wait a turn more before it is used."


@template("quiet", "suppressed", "pivot", "waits")
def when_it_appears(stage: Stage) -> QuizQuestion:
    hex, turn = stage.dice.choice(_BANK[2:-2]), stage.dice.randint(2, 9)
    later = turn + stage.dice.randint(1, max(1, _turns(stage) - 1))
    answer = _appears(stage, hex, turn, stage.case.replace("quiet", ""), later)
    require(answer and (answer > later or stage.case == "quiet"))
    assert answer
    story, why = "Nothing disturbs it.", ""
    slips: list[Slip] = []
    if stage.case == "suppressed":
        story, why = f"It is suppressed in turn {later}, and keeps still.", "Suppression loses no work."
        slips = [
            (answer + 1, "That loses the turn in which it was suppressed, but it was still in that turn too."),
            (
                later + _turns(stage),
                "That starts the count again in the turn of the hit, but suppression loses no work.",
            ),
            (later + 1 + _turns(stage), "That starts again once it has recovered, but suppression loses no work."),
        ]
    elif stage.case == "pivot":
        story, why = f"In turn {later} it pivots, and in turn {later + 1} it lays again.", "A pivot starts it over."
        slips = [
            (turn + _turns(stage), "That keeps the first count, but a pivot loses the work done."),
            (
                turn + _turns(stage) + 1,
                "That only leaves out the turn of the pivot, but all the work before it is lost.",
            ),
        ]
    opening, span = f"{stage.own()} lays across {_span(hex)} in turn {turn}.", _span(hex)
    if stage.case == "waits":
        opening, span = (
            f"{stage.own()} moved in turn {turn - 1}, and keeps still from turn {turn}.",
            hex.side(Direction.NE),
        )
        story, needs_lay = (
            f"In turn {later} it is ordered to lay across {span}.",
            BridgeNumbers.of(stage.base).needs_lay,
        )
        why = "The count starts only with the order." if needs_lay else "The count starts as soon as it keeps still."
        slips = [
            (turn + _turns(stage), "That counts the turns for which it only stood there."),
            (later + _turns(stage), "That counts from the order, but in this ruleset the count needs none."),
        ]
    slips += [(answer + late, mistake) for late, mistake in _miscounts(stage)]
    text = f"{opening} {story} In which turn does the bridge appear?"
    scene = Scene(text, _game(stage, [_layer(stage, hex)], turn), "", (stage.own(),), (span,))
    return by_number(
        stage, scene, answer, f"Turn {answer}, as the movement phase opens. {_rule(stage)} {why}".strip(), slips, 1
    )


@template()
def last_turn(stage: Stage) -> QuizQuestion:
    hex, turn = stage.dice.choice(_BANK[2:-2]), stage.dice.randint(3, 12)
    due = _appears(stage, hex, turn)
    require(due)
    text = (
        f"Tanks must cross {_span(hex)} in turn {due}. "
        f"Which is the last turn in which {stage.own()} can start to lay there?"
    )
    scene = Scene(text, _game(stage, [_layer(stage, hex)], 1), "", (stage.own(),), (_span(hex),))
    slips = [(turn - late, mistake) for late, mistake in _miscounts(stage)]
    slips.append((turn - 1, "That has the bridge appear too late in its turn to be used. It comes as movement opens."))
    slips.append((turn - _turns(stage), "That waits out the still turns twice, before the order to lay and after it."))
    return by_number(stage, scene, turn, f"Turn {turn}. {_rule(stage)} It can be crossed at once.", slips, 1)


_ROLES = (
    Role("which is unhurt", True, "It stands beside the river with its bridge."),
    Role(
        "which is suppressed",
        True,
        "Suppression stops a move, but laying is keeping still.",
        {"status": ("suppressed",)},
    ),
    Role("which faces away from the river", True, "Any river hexside of its hex will do.", {"facing": Direction.NW}),
    Role("which moved last turn", True, "It need not have been still before it starts.", {"moved_on": 1}),
    Role(
        "which has a firepower kill",
        False,
        "Either kill ends it, though it has no gun to lose.",
        {"status": ("firepower_kill",)},
    ),
    Role(
        "which has a mobility kill",
        False,
        "Either kill ends it, though it need not move.",
        {"status": ("mobility_kill",)},
    ),
    Role("which has laid a bridge elsewhere", False, "", {"status": ("bridge_used",)}),
    Role("which has just driven up, this turn", False, "Laying is its activation.", {"acted": "moved", "moved_on": 2}),
)


@template(*EITHER_WAY)
def who_may_lay(stage: Stage) -> QuizQuestion:
    roles, hexes = cast(stage, _ROLES), _BANK[1::2]
    layers = [structs.replace(_layer(stage, hexes[n], n + 1), **role.plan) for n, role in enumerate(roles)]
    game = _game(stage, layers, 2)
    rulings = [
        role.ruling(layer.id, refusal_of(game, f"lay {layer.id} {_span(hex)}"))
        for role, layer, hex in zip(roles, layers, hexes, strict=True)
    ]
    scene = Scene(f"It is the movement phase. Which bridge layer {stage.case} start to lay now?", game)
    return odd_one_out(stage, scene, rulings, stage.case == "may")


@template("on time", "not on time")
def whose_appears(stage: Stage) -> QuizQuestion:
    turn, hexes, wanted = stage.dice.randint(1, 6), _BANK[1::2], stage.case == "on time"
    due, later = turn + _turns(stage), turn + 1
    stories = {
        "": ("which is left alone", _rule(stage)),
        "missed": ("which is fired at with no effect", "Being fired at does not disturb the work."),
        "suppressed": ("which is suppressed", "Suppression loses no work."),
        "firepower kill": ("which takes a firepower kill", "A Kf ends the work, though it has no gun to lose."),
        "mobility kill": ("which takes a mobility kill", "A Kms ends the work, though it need not move."),
        "pivot": ("which pivots, then lays again", "A pivot is a move, and starts the count over."),
    }
    harmless, harmful = list(stories)[:3], list(stories)[3:]
    odd, rest = (harmless, harmful) if wanted else (harmful, harmless)
    rulings = []
    for number, event in enumerate(stage.dice.sample([stage.dice.choice(odd), *rest], 4), 1):
        comes, (story, lesson) = _appears(stage, hexes[number - 1], turn, event, later), stories[event]
        require((comes == due) == (event in harmless))
        fact = f"{stage.own(number)}'s bridge " + (f"appears in turn {comes}." if comes else "never appears.")
        rulings.append(Ruling(f"{stage.own(number)}, {story}", comes == due, f"{fact} {lesson}"))
    game = _game(stage, [_layer(stage, hex, number) for number, hex in enumerate(hexes, 1)], turn)
    text = (
        f"All four lay in turn {turn}, and fare as below in turn {later}. "
        f"Whose bridge {'is' if wanted else 'is not'} there in turn {due}?"
    )
    return odd_one_out(stage, Scene(text, game, places=tuple(map(_span, hexes))), rulings, wanted)


@template("own", "enemy", needs_board=True)
def crossing(stage: Stage) -> QuizQuestion:
    bank, before = stage.dice.choice(_BANK[2:-3]), stage.dice.randint(0, 1)
    start = bank.neighbour(Direction.NW) if before else bank
    path = straight(start, Direction.SE, before + stage.dice.randint(1, 3))
    costs, far = stage.tables.vehicle.movement, path[before]
    wooded = stage.dice.random() < 0.6
    map = MapPlan(SIZE, rivers=_RIVER, woods=(far,) if wooded else ())
    tank, options = UnitPlan(stage.own(), TANK[stage.side], start), stage.options(HouseRule.BRIDGE_LAYERS)
    game = stage.game(map, [tank], options=options, start=LAID.set(MOVING, (_span(bank),)))
    whose = "its own side" if stage.case == "own" else "the enemy"
    story = (
        f"{tank.id} drives to {path[-1]}, over a bridge that {whose} laid. {far} is {'woods' if wooded else 'clear'}."
    )
    price = costs.woods if wooded else costs.clear
    errors = [
        (costs.road - price, "That takes the road rate, but a laid bridge is no road."),
        (costs.stream, "That adds the cost of a stream, but a bridge adds nothing."),
        (costs.road, "That pays the road rate for the bridge as well as for the hex beyond it."),
        (-price, "That makes the crossing free, but the hex beyond is paid for."),
    ]
    lesson = "Either side may use a laid bridge, and pays only for the hex entered."
    return ask_cost(stage, game, move(tank.id, path), story, errors, lesson)
