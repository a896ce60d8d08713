"""B4: spotting."""

from itertools import product
from math import inf
from typing import NamedTuple

from firefight.board import Hex
from firefight.engine.scenario import Hidden
from firefight.engine.tables import SpottingRange
from firefight.engine.words import count_of
from firefight.game.game import Game
from firefight.rules.base.sight import sees
from firefight.rules.base.spotting import spotting_range
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import EITHER_WAY, Ruling, Scene, by_rank, odd_one_out
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import TANK, TEAM, Stage, require, template

_TURN = 3
_VIEWER = Hex.at(1, 4)
_FURTHEST = 22


class _Hider(NamedTuple):
    on_foot: bool
    ground: str
    deed: str

    @property
    def words(self) -> str:
        where = {"": "in the open", "woods": "in woods", "town": "in a town"}[self.ground]
        done = {"": "keeping still", "moved": "moved last turn", "fired": "fired last turn"}[self.deed]
        return f"{'foot' if self.on_foot else 'a tank'} {where}, {done}"


_HIDERS = [_Hider(*one) for one in product((False, True), ("", "woods", "town"), ("", "moved", "fired"))]


def _game(stage: Stage, placed: list[tuple[_Hider, Hex]]) -> Game:
    enemy = [
        UnitPlan(
            stage.foe(n),
            (TEAM if hider.on_foot else TANK)[stage.enemy],
            hex,
            moved_on=_TURN - 1 if hider.deed == "moved" else None,
            fired_on=_TURN - 1 if hider.deed == "fired" else None,
        )
        for n, (hider, hex) in enumerate(placed, 1)
    ]
    woods, town = (tuple(hex for hider, hex in placed if hider.ground == kind) for kind in ("woods", "town"))
    map = MapPlan((max(11, *(hex.column + 1 for _, hex in placed)), 7), woods=woods, town=town)
    own = [UnitPlan(stage.own(), TANK[stage.side], _VIEWER)]
    return stage.game(map, own, enemy, options=stage.options(hidden=Hidden.OPEN), start=Start(_TURN))


def _ranges(stage: Stage) -> dict[_Hider, float]:
    view = _game(stage, [(hider, Hex.at(3 + n // 7, 1 + n % 7)) for n, hider in enumerate(_HIDERS)]).view("umpire")
    found: list[SpottingRange] = [spotting_range(view, unit, _VIEWER) for unit in view.counters(stage.enemy)]
    return {hider: inf if limit == "any" else limit for hider, limit in zip(_HIDERS, found, strict=True)}


def _range_in_words(limit: float) -> str:
    return "any range" if limit == inf else count_of(limit, "hex")


def _rule(hider: _Hider, limit: float) -> str:
    return f"For {hider.words}, the spotting table gives {_range_in_words(limit)}."


@template()
def how_near(stage: Stage) -> QuizQuestion:
    ranges = _ranges(stage)
    # Each range comes up alike, though most of the table says "any".
    answer = stage.dice.choice(sorted(set(ranges.values())))
    hider = stage.dice.choice([one for one, limit in ranges.items() if limit == answer])
    nearest_first = sorted(ranges, key=lambda other: sum(a != b for a, b in zip(hider, other, strict=True)))
    misread: dict[float, str] = {}
    for other in nearest_first:
        misread.setdefault(ranges[other], f"That is the table's entry for {other.words}.")
    game = _game(stage, [(hider, Hex.at(stage.dice.randint(6, 10), stage.dice.randint(2, 6)))])
    text = f"{stage.foe()} is {hider.words}. From how far off can an enemy with a line of sight spot it?"
    scene = Scene(text, game, "", (stage.foe(),))
    return by_rank(
        stage, scene, answer, _rule(hider, answer), misread.items(), lambda limit: _range_in_words(limit).capitalize()
    )


@template(*EITHER_WAY)
def who_is_spotted(stage: Stage) -> QuizQuestion:
    ranges, wanted, placed = _ranges(stage), stage.case == "may", []
    for row, spotted in zip((1, 3, 5, 7), stage.dice.sample([wanted, *[not wanted] * 3], 4), strict=True):
        hider = stage.dice.choice([one for one, limit in ranges.items() if spotted or limit < _FURTHEST] or _HIDERS)
        edge = int(min(ranges[hider], stage.dice.randint(5, _FURTHEST) if ranges[hider] > _FURTHEST else inf))
        distance = edge - stage.dice.randint(0, 1) if spotted else edge + stage.dice.randint(1, 3)
        require(distance > 0)
        hexes = [
            hex
            for hex in _VIEWER.within(distance)
            if hex.distance(_VIEWER) == distance and hex.column > 1 and 0 < hex.row < 8
        ]
        placed.append((hider, min(hexes, key=lambda hex: (abs(hex.row - row), -hex.column))))
    require(len({hex for _, hex in placed}) == len(placed))
    game = _game(stage, placed)
    view, rulings = game.view("umpire"), []
    for unit, (hider, hex) in zip(game.state.counters(stage.enemy), placed, strict=True):
        require(sees(view, view.units[stage.own()], hex))
        text = f"{unit.id} at {count_of(hex.distance(_VIEWER), 'hex')}: {hider.words}"
        rulings.append(
            Ruling(
                text,
                unit.spotted,
                f"{unit.id} is {'' if unit.spotted else 'not '}spotted. {_rule(hider, ranges[hider])}",
            )
        )
    text = (
        f"{stage.own()} has just come into sight of four enemies. Which does it {'spot' if wanted else 'fail to spot'}?"
    )
    return odd_one_out(stage, Scene(text, game, "", (stage.own(),)), rulings, wanted)
