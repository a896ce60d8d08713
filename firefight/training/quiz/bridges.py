"""H2: when does the bridge appear? The engine plays the story out."""

from collections.abc import Iterable
from random import Random

from firefight.board import Direction, Hex
from firefight.engine.scenario import HouseRule
from firefight.engine.words import Result, Side
from firefight.files.scenarios import shipped_data
from firefight.game.game import Game
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.optional import (
    BRIDGES,
    bridge_is_laid,
)
from firefight.training.quiz.question import Case, DraftQuestion, among, yes_or_no
from firefight.training.quiz.staging import LAYER, TANK, any_side, name, options, stage

_SIZE = 9, 7
_BANK = [Hex.at(5, row) for row in range(1, 8)]
_RIVER = tuple(hex.side(way) for hex in _BANK for way in (Direction.NE, Direction.SE))[1:]
_NEVER = "Never"
_RULE = f"It takes {BRIDGES.turns} still turns, counting the one in which it lays. The bridge appears in the next."


def when(dice: Random) -> DraftQuestion:
    side, hex, turn = any_side(dice), dice.choice(_BANK[1:-1]), dice.randint(1, 9)
    layer, hexside, later = name(side), hex.side(dice.choice([Direction.NE, Direction.SE])), turn + dice.randint(1, 2)
    lay, result, begun = f"lay {layer} {hexside}", Result.NONE, turn
    story, orders, mistakes = "Nothing disturbs it.", [], {}
    match dice.choice(["quiet", "hit", "hit", "pivot"]):
        case "hit":
            result = dice.choice([Result.S, Result.S, Result.S, Result.KF, Result.KMS])
            story = f"In turn {later}'s fire phase it is hit ({result.label.lower()}), and it keeps still."
            orders = [f"until {later} fire", "pass", f"fire {name(side.enemy)} {layer}"]
            if result is Result.S:
                mistakes[f"Turn {later + 1 + BRIDGES.turns}"] = "That starts again, but suppression loses no work."
                mistakes[_NEVER] = "Only a Kf or Kms ends the laying. Suppression does not."
        case "pivot":
            story, begun = f"In turn {later} it pivots, and in turn {later + 1} it lays again.", later + 1
            orders = [f"until {later} movement", f"pivot {layer} N", f"until {begun} movement", lay]
            mistakes[f"Turn {turn + BRIDGES.turns}"] = "That keeps the first count, but a pivot loses the work done."
    ending = _stage(side, hex, turn, result, [lay, *orders])
    while ending.deciding and not bridge_is_laid(ending.view()) and ending.view().turn < begun + 2 * BRIDGES.turns:
        ending.play("pass")
    due = begun + BRIDGES.turns
    mistakes.setdefault(f"Turn {due - 1}", "That is the last of the still turns. The bridge comes after it.")
    mistakes.setdefault(f"Turn {due + 1}", "That leaves out the turn in which it lays, which counts as the first.")
    mistakes.setdefault(
        f"Turn {due + 2}", "That neither counts the turn of laying, nor lets the bridge appear in time."
    )
    mistakes.setdefault(f"Turn {due - 2}", f"That allows one turn for work that takes {BRIDGES.turns}.")
    mistakes.setdefault(_NEVER, "Nothing here ends its ability to lay: that takes a Kf or Kms.")
    if bridge_is_laid(ending.view()):
        answer = f"Turn {ending.view().turn}"
        explanation = f"{answer}, as the movement phase opens. {_RULE} A pivot starts over, and suppression does not."
    else:
        answer, explanation = _NEVER, f"Never. After a {result.label.lower()} ({result}) a bridge layer cannot lay."
        mistakes = dict.fromkeys(mistakes, f"That lets the work go on, but a {result} result ends it for good.")
        mistakes[f"Turn {due}"] = f"That is when it was due, before the {result} result ended the work."
    text = f"{layer} lays across {hexside} in turn {turn}. {story} When does the bridge appear?"
    choices = among(dice, answer, explanation, mistakes)
    return DraftQuestion(
        "bridge", text, _stage(side, hex, turn, result), lay, (layer,), (hexside,), choices, explanation
    )


def lay_after_a_hit(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, hex = any_side(dice), dice.choice(_BANK[1:-1])
        layer, result = name(side), dice.choice([Result.S, Result.KF, Result.KMS])
        hexside = hex.side(dice.choice([Direction.NE, Direction.SE]))
        orders = ["until 2 fire", "pass", f"fire {name(side.enemy)} {layer}", "until 2 movement"]
        return Case(
            f"{layer} has just been hit ({result.label.lower()}). May it start a bridge across {hexside}?",
            _stage(side, hex, 1, result, orders),
            f"lay {layer} {hexside}",
            (layer,),
            (hexside,),
            "A Kf or Kms ends the ability to lay. Suppression does not.",
            "It needs neither gun nor tracks to lay, and yet either kill ends its work.",
            "Suppression stops it moving, but laying is keeping still.",
        )

    return yes_or_no(dice, make)


def _stage(side: Side, hex: Hex, turn: int, result: Result, orders: Iterable[str] = ()) -> Game:
    """The enemy's shot, if it takes one, has that result."""
    tables, enemy = (
        shipped_data()["tables"],
        UnitPlan(name(side.enemy), TANK[side.enemy], Hex.at(9, hex.row), facing=Direction.NW),
    )
    column = min(tables.weapons[shipped_data()["unit_types"][enemy.type].weapons[0]].tank.items())[1]
    roll = tables.vehicle.results[column].index(result) + 2
    layer = UnitPlan(name(side), LAYER[side], hex, facing=Direction.SE)
    rules, map = options(HouseRule.BRIDGE_LAYERS, HouseRule.FACING), MapPlan(_SIZE, rivers=_RIVER)
    return stage(side, map, rules, [layer], [enemy], orders, roll, start=Start(turn, "movement"))
