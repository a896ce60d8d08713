"""H5: artillery target lists."""

from collections.abc import Sequence

from firefight.board import Hex
from firefight.engine.scenario import HouseRule, SetUpPlan
from firefight.engine.words import Refused, count_of, listed
from firefight.game.game import Game
from firefight.rules.schema import BatteryPlan, Force, MapPlan, UnitPlan
from firefight.rules.target_lists import ListNumbers
from firefight.training.quiz.offering import (
    EITHER_WAY,
    Ruling,
    Scene,
    by_number,
    by_tap,
    either_side,
    odd_one_out,
    one_and_three,
)
from firefight.training.quiz.question import Form, QuizQuestion
from firefight.training.quiz.staging import TEAM, Stage, played_on, refusal_of, require, template

_LONGEST_LIST = 6
_WIDEST_REACH = 12
_BATTERIES = "AB", "CD", "EF", "GH"


def _limit(stage: Stage) -> int:
    return ListNumbers.of(stage.base).fpf_within


def _size(stage: Stage) -> tuple[int, int]:
    require(_limit(stage) <= _WIDEST_REACH)
    return 2 * _limit(stage) + 9, min(2 * _limit(stage) + 5, 15)


def _somewhere_central(stage: Stage) -> Hex:
    columns, rows = _size(stage)
    return Hex.at(columns // 2 + stage.dice.randint(-1, 2), rows // 2 + stage.dice.randint(0, 2))


def _game(stage: Stage, own: Sequence[UnitPlan], enemy: Sequence[UnitPlan] = (), batteries: int = 1) -> Game:
    guns = tuple(BatteryPlan(name, "mortar") for name in _BATTERIES[:batteries])
    force = Force(setup=SetUpPlan(), units=tuple(own), batteries=guns)
    return stage.game(MapPlan(_size(stage)), force, enemy, options=stage.options(HouseRule.TARGET_LISTS))


def _team(stage: Stage, hex: Hex, number: int = 1) -> UnitPlan:
    return UnitPlan(stage.own(number), TEAM[stage.side], hex)


def _rule(stage: Stage) -> str:
    return f"The FPF must be within {count_of(_limit(stage), 'hex')} of a friendly unit, whose own hex is allowed."


@template(needs_board=True)
def furthest_fpf(stage: Stage) -> QuizQuestion:
    here, limit = _somewhere_central(stage), _limit(stage)
    game = _game(stage, [_team(stage, here)])
    rings: dict[int, list[Hex]] = {}
    for hex in game.view().board:
        rings.setdefault(hex.distance(here), []).append(hex)
    allowed = [distance for distance, hexes in rings.items() if not refusal_of(game, f"plot AB {hexes[0]} fpf")]
    require(allowed)
    furthest = max(allowed)
    slips = {
        furthest - 1: " That counts the unit's own hex as the first.",
        furthest + 1: " That counts only the hexes between.",
    }
    mistakes: dict[Hex, str] = {}
    for distance, hexes in rings.items():
        fault = "and it may go further" if distance < furthest else "which is too far"
        why = f"That is {count_of(distance, 'hex')} away, {fault}: the limit is {limit}.{slips.get(distance, '')}"
        mistakes |= dict.fromkeys(hexes, why)
    near = either_side(stage, furthest, [distance for distance in rings if abs(distance - furthest) <= 3])
    text = f"{stage.own()} is its side's only unit. Choose a hex that is as far from it as a battery's FPF may go."
    offered = [stage.dice.choice(rings[int(distance)]) for distance in near]
    return by_tap(stage, Scene(text, game, "", (stage.own(),)), rings[furthest], _rule(stage), mistakes, offered)


@template(*EITHER_WAY, needs_board=True)
def which_hex(stage: Stage) -> QuizQuestion:
    size, limit, wanted = _size(stage), _limit(stage), stage.case == "may"
    here = _somewhere_central(stage)
    other, dummy, foe = (stage.at_range(here, limit + stage.dice.randint(1, 3), size) for _ in range(3))
    require(len({other, dummy, foe}) == 3)
    own = [_team(stage, here), _team(stage, other, 2), UnitPlan(stage.own(3), "dummy", dummy, moves_as="foot")]
    game = _game(stage, own, [UnitPlan(stage.foe(), TEAM[stage.enemy], foe)])
    spots = [
        (here, 0),
        (here, limit),
        (other, limit),
        (other, max(0, limit - 1)),
        (here, limit + 1),
        (other, limit + 1),
        (dummy, 1),
        (foe, 1),
    ]
    rulings = []
    for hex in dict.fromkeys(stage.at_range(centre, distance, size) for centre, distance in spots):
        distance, nearest = min((hex.distance(plan.hex or hex), plan.id) for plan in own[:2])
        why = f"{hex} is {count_of(distance, 'hex')} from {nearest}, the nearest friend."
        if distance > limit and hex.distance(dummy) <= limit:
            why += " A dummy anchors nothing."
        elif distance > limit and hex.distance(foe) <= limit:
            why += " An enemy unit anchors nothing."
        rulings.append(Ruling(hex, not refusal_of(game, f"plot AB {hex} fpf"), f"{why} {_rule(stage)}"))
    four = one_and_three(stage, rulings, wanted)
    text = (
        f"{stage.own(3)} is a dummy. "
        f"On which ringed hex {stage.case.replace('may', 'may the ' + stage.side.label)} plot its FPF?"
    )
    scene = Scene(text, game, places=tuple(sorted(Hex.parse(one.text) for one in four)))
    return odd_one_out(stage, scene, four, wanted, Form.HEX)


@template(*EITHER_WAY, needs_board=True)
def which_list(stage: Stage) -> QuizQuestion:
    numbers, here, size, wanted = (
        ListNumbers.of(stage.base),
        _somewhere_central(stage),
        _size(stage),
        stage.case == "may",
    )
    require(numbers.targets <= _LONGEST_LIST)
    game = _game(stage, [_team(stage, here)])
    near, far = (stage.at_range(here, numbers.fpf_within + beyond, size) for beyond in (0, 1))
    others = stage.dice.sample(
        [hex for hex in game.view().board if hex.distance(here) > numbers.fpf_within + 1], numbers.targets
    )
    lists: list[tuple[Hex | None, int]] = [(near, count) for count in range(numbers.targets + 1)]
    lists += [
        (far, stage.dice.randint(0, numbers.others)),
        (None, stage.dice.randint(1, max(1, numbers.others))),
        (None, 0),
    ]
    rulings = []
    for fpf, count in lists:
        orders = [*([f"plot AB {fpf} fpf"] if fpf else []), *(f"plot AB {hex}" for hex in others[:count]), "pass"]
        parts = [*([f"an FPF at {fpf}"] if fpf else []), *([count_of(count, "ordinary target")] if count else [])]
        text = listed(parts or ["no targets at all"])
        try:
            played_on(game, orders)
            why = (
                "That is allowed. "
                f"A list is empty, or is one FPF near a friend and up to {numbers.others} others anywhere."
            )
            rulings.append(Ruling(text[0].upper() + text[1:], True, why))
        except Refused as refusal:
            rulings.append(Ruling(text[0].upper() + text[1:], False, refusal.reason))
    text = (
        f"{stage.own()} is its side's only unit. "
        f"Which list {'may battery AB' if wanted else 'may battery AB not'} have?"
    )
    return odd_one_out(
        stage, Scene(text, game, "", (stage.own(),), (near, far)), one_and_three(stage, rulings, wanted), wanted
    )


@template("in all", "ordinary", "room left")
def how_many(stage: Stage) -> QuizQuestion:
    numbers, here, batteries = ListNumbers.of(stage.base), _somewhere_central(stage), stage.dice.randint(2, 4)
    require(numbers.targets <= _LONGEST_LIST)
    game = _game(stage, [_team(stage, here)], batteries=batteries)
    far = stage.dice.sample(
        [hex for hex in game.view().board if hex.distance(here) > numbers.fpf_within], _LONGEST_LIST + 1
    )
    # Every battery has the same room, so one is filled.
    full, others = played_on(game, [f"plot AB {here} fpf"]), 0
    while not refusal_of(full, order := f"plot AB {far[others]}"):
        full.play(order)
        others += 1
    used = stage.dice.randint(1, others + 1) if stage.case == "room left" else 0
    for order in [f"plot AB {here} fpf", *(f"plot AB {hex}" for hex in far)][:used]:
        game.play(order)
    fpfs = 0 if stage.case == "ordinary" else 1
    answer, base = batteries * (others + fpfs) - used, stage.tables.artillery.planned_targets
    slips = [
        (
            batteries * (base - 1 + fpfs),
            f"That gives each list the base game's {base} places. It has {numbers.targets}.",
        ),
        (
            batteries * (numbers.targets + fpfs),
            f"That adds the FPF to {numbers.targets} others, but it is one of them.",
        ),
        (batteries * (base + fpfs), f"That adds an FPF to the base game's {base} targets."),
        (others + fpfs, "That gives the side one list, but each battery has its own."),
        (batteries, "That gives each battery a single target."),
    ]
    if fpfs:
        slips.append((batteries * others, "That leaves out the FPFs, which are listed targets too."))
        slips.append((batteries * others + 1, "That gives the side one FPF, but each battery has its own."))
    else:
        slips.append((batteries * numbers.targets - 1, "That keeps one place for an FPF, but each list must keep one."))
        slips.append((0, "That has every target lie near a friend, which is asked only of the FPF."))
    asked = {
        "in all": "At most how many targets can they list in all, FPFs included?",
        "ordinary": "At most how many targets can they list that are far from every friend?",
        "room left": (
            f"One has listed {count_of(used, 'target')} so far. At most how many more can they list, FPFs included?"
        ),
    }[stage.case]
    why = f"Each battery lists one FPF and up to {count_of(others, 'other target')}, so the answer is {answer}."
    scene = Scene(f"The {stage.side.label} has {batteries} batteries. {asked}", game)
    return by_number(stage, scene, answer, why, [(value - used, mistake) for value, mistake in slips])
