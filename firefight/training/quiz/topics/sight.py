"""B3: line of sight."""

from collections.abc import Sequence

from firefight.board import Hex
from firefight.engine.words import count_of, listed
from firefight.game.game import Game
from firefight.rules.base.sight import obstacle, sight_lines
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import EITHER_WAY, Ruling, Scene, odd_one_out, one_and_three
from firefight.training.quiz.question import Form, QuizQuestion
from firefight.training.quiz.staging import SIZE, TANK, Stage, require, template

_EAST = [Hex.at(column, row) for column in range(7, 11) for row in range(2, 9)]
_BETWEEN = [Hex.at(column, row) for column in range(4, 8) for row in range(2, 9)]


def _country(stage: Stage) -> MapPlan:
    hexes = stage.dice.sample(_BETWEEN, 7)
    return MapPlan(
        SIZE, woods=(*hexes[:3], *stage.dice.sample(_EAST[7:], 3)), town=tuple(hexes[3:5]), levels={1: tuple(hexes[5:])}
    )


def _tanks(stage: Stage, map: MapPlan, own: Sequence[Hex], enemy: Sequence[Hex], start: Start | None = None) -> Game:
    require(len({*own, *enemy}) == len(own) + len(enemy))
    friends = [UnitPlan(stage.own(n), TANK[stage.side], hex) for n, hex in enumerate(own, 1)]
    foes = [UnitPlan(stage.foe(n), TANK[stage.enemy], hex) for n, hex in enumerate(enemy, 1)]
    return stage.game(map, friends, foes, start=start)


def _line(game: Game, one: Hex, other: Hex) -> tuple[bool, str]:
    """Whether the line is clear, and why: for a clear one, what might have been taken to block it."""
    view = game.view("umpire")
    board, blocked = view.board, obstacle(view, one, other)
    if blocked:
        return False, f"The line is blocked by {blocked}."

    def stands_up(hex: Hex) -> bool:
        return hex in board and (hex in board.woods or hex in board.town or board.level(hex) > 0)

    notes = ["The line is clear."]
    for left, right, _ in sight_lines(view).crossings(one, other):
        if stands_up(left) != stands_up(right):
            notes.append(
                f"It runs along the side of {left if stands_up(left) else right}, and there both hexes must block."
            )
        elif stands_up(left):
            notes.append(f"It passes above {left}.")
    if any(hex in board.woods or hex in board.town for hex in (one, other)):
        notes.append("What is in an end hex does not block.")
    return True, " ".join(notes[:3])


@template(*EITHER_WAY, needs_board=True)
def who_is_seen(stage: Stage) -> QuizQuestion:
    map, here, wanted = _country(stage), Hex.at(2, stage.dice.randint(3, 7)), stage.case == "may"
    empty = _tanks(stage, map, [here], [])
    lines = [Ruling(hex, *_line(empty, here, hex)) for hex in _EAST]
    four = stage.dice.sample(one_and_three(stage, lines, wanted), 4)
    game = _tanks(stage, map, [here], [Hex.parse(one.text) for one in four])
    rulings = [one._replace(text=f"{stage.foe(n)}, in {one.text}") for n, one in enumerate(four, 1)]
    text = f"The hills are one level high. Which tank can {stage.own()} {'see' if wanted else 'not see'}?"
    return odd_one_out(stage, Scene(text, game, "", (stage.own(),)), rulings, wanted)


@template(*EITHER_WAY, needs_board=True)
def where_to_stand(stage: Stage) -> QuizQuestion:
    map, there, wanted = _country(stage), Hex.at(2, stage.dice.randint(3, 7)), stage.case == "may"
    game = _tanks(stage, map, [Hex.at(11, stage.dice.randint(2, 8))], [there])
    four = one_and_three(stage, [Ruling(hex, *_line(game, hex, there)) for hex in _EAST], wanted)
    deed = f"see {stage.foe()}" if wanted else f"be out of {stage.foe()}'s sight"
    text = f"The hills are one level high. In which ringed hex would {stage.own()} {deed}?"
    scene = Scene(text, game, "", (stage.foe(),), tuple(sorted(Hex.parse(one.text) for one in four)))
    return odd_one_out(stage, scene, four, wanted, Form.HEX)


@template("woods", "town", "hill", "smoke", "from a hill", needs_board=True)
def what_blocks(stage: Stage) -> QuizQuestion:
    dice = stage.dice
    here, there = Hex.at(2, dice.randint(3, 7)), Hex.at(dice.randint(8, 10), dice.randint(2, 8))
    crossings = sight_lines(_tanks(stage, MapPlan(SIZE), [here], [there]).view()).crossings(here, there)
    crossed = [left for left, right, _ in crossings if left == right]
    skirted = [dice.choice(pair[:2]) for pair in crossings if pair.left != pair.right]
    require(len(crossed) > 2)
    blocker, occupied, low = dice.sample(crossed, 3)
    touched = {here, there, *(hex for crossing in crossings for hex in crossing[:2])}
    aside = dice.sample(sorted({hex for one in crossed for hex in one.neighbours} - touched), 2)
    harmless = {
        there: "That is an end hex, and what is in those does not block.",
        occupied: "The line crosses that hex, but units do not block.",
        **dict.fromkeys(aside, "The line passes near that hex, but does not cross it."),
        **dict.fromkeys(skirted[:1], "The line runs along that hex's side, and there both hexes must block."),
    }
    woods, town = [hex for hex in harmless if hex != occupied], []
    levels: dict[int, tuple[Hex, ...]] = {}
    if stage.case == "from a hill":
        levels = {dice.randint(2, 3): (here,)}
        town, woods = [low], [*woods, blocker]
        harmless[low] = "The line crosses that hex, but passes above its roofs."
    elif stage.case == "hill":
        levels = {1: (blocker,)}
    elif stage.case != "smoke":
        (woods if stage.case == "woods" else town).append(blocker)
    map = MapPlan(SIZE, woods=tuple(woods), town=tuple(town), levels=levels)
    game = _tanks(stage, map, [here, occupied], [there], Start(smoke={blocker: 3} if stage.case == "smoke" else {}))
    view = game.view("umpire")
    # Seen from either end, so that nothing else blocks.
    require(sight_lines(view).blockers(here, there) == sight_lines(view).blockers(there, here) == (blocker,))
    offered = dice.sample([hex for hex in harmless if hex != low], 3)
    offered[0] = low if low in harmless else offered[0]
    rulings = [
        Ruling(blocker, True, _line(game, here, there)[1]),
        *(Ruling(hex, False, harmless[hex]) for hex in offered),
    ]
    heights = view.board.heights
    height = (
        listed([f"{hex} is {count_of(level, 'level')} up" for level, (hex,) in levels.items()]) + "." if levels else ""
    )
    aid = (
        f"A level is {heights.level} m, woods {heights.woods} m and a town {heights.town} m."
        if stage.case == "from a hill"
        else ""
    )
    text = f"{height} {aid} {stage.own()} cannot see {stage.foe()}. Which ringed hex blocks the line?"
    scene = Scene(text, game, "", (stage.own(), stage.foe()), tuple(sorted([blocker, *offered])))
    return odd_one_out(stage, scene, rulings, True, Form.HEX)
