"""H1: hexside mines. The engine plays each move out."""

from collections.abc import Sequence
from itertools import pairwise

from firefight.board import DIRECTIONS, Hex, Hexside, Place
from firefight.engine.scenario import HouseRule, SetUpPlan
from firefight.engine.words import Result, Side, count_of, listed
from firefight.game.game import Game
from firefight.rules.base.march import Entered
from firefight.rules.schema import BatteryPlan, Force, MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import (
    EITHER_WAY,
    Ruling,
    Scene,
    by_number,
    by_step,
    by_tap,
    odd_one_out,
    one_and_three,
)
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import (
    MIDDLE,
    MOVING,
    SIZE,
    TANK,
    TEAM,
    Stage,
    attacks_in,
    refusal_of,
    require,
    template,
)
from firefight.training.quiz.sums import move

_BESIDE = "Mines on a hexside attack only a unit that tries to cross it."
_OWN = "Mines do not spare their own side."


def _game(
    stage: Stage,
    start: Hex,
    own: Sequence[Place] = (),
    enemy: Sequence[Place] = (),
    orders: Sequence[str] = (),
    result: Result = Result.NONE,
) -> Game:
    force = Force(units=(UnitPlan(stage.own(), TANK[stage.side], start),), mines=tuple(own))
    options = stage.options(HouseRule.HEXSIDE_MINES)
    return stage.game(MapPlan(SIZE), force, Force(mines=tuple(enemy)), orders, options, MOVING, result=result)


def _route(stage: Stage) -> tuple[list[Hex], list[Hexside]]:
    """A tank's hex and those that it will enter, and the hexsides between them."""
    start = stage.at_range(MIDDLE, 2)
    hexes = [start, *stage.winding(start, stage.dice.randint(4, 5))]
    return hexes, [Hexside.between(*pair) for pair in pairwise(hexes)]


def _beside(stage: Stage, hexes: Sequence[Hex], step: int) -> Hexside:
    """A hexside of that hex of the route, and of no other."""
    aside = [hex for hex in hexes[step].neighbours if hex not in hexes]
    return Hexside.between(hexes[step], stage.dice.choice(aside))


def _scene(stage: Stage, game: Game, hexes: Sequence[Hex], question: str) -> Scene:
    require(all(place in game.view().board for force in map(game.scenario.force, Side) for place in force.mines))
    text = f"{stage.own()} drives from {hexes[0]} by {listed(hexes[1:])}. {question}"
    return Scene(text, game, move(stage.own(), hexes[1:]), (stage.own(),), tuple(hexes[1:]))


@template("own", "enemy", "hex")
def where_attacked(stage: Stage) -> QuizQuestion:
    hexes, sides = _route(stage)
    step = stage.dice.randrange(len(sides))
    mined: Place = hexes[step + 1] if stage.case == "hex" else sides[step]
    decoys = {at: _beside(stage, hexes, at) for at in range(len(hexes)) if at not in (step, step + 1)}
    decoys = dict(stage.dice.sample(list(decoys.items()), 3))
    places = sorted([mined, *decoys.values()])
    own, enemy = (places, []) if stage.case == "own" else ([], places)
    whose = "Its own side" if stage.case == "own" else "The enemy"
    asked = f"{whose} has mined {listed(places)}. Which hex is it in when they attack it?"
    scene = _scene(stage, _game(stage, hexes[0], own, enemy), hexes, asked)
    trial = _game(stage, hexes[0], own, enemy, [scene.order], Result.NONE)
    answer = _hexes_entered_before_an_attack(trial)
    slips = [(at, f"That has {side} attack a unit that is only beside it. {_BESIDE}") for at, side in decoys.items()]
    if stage.case == "hex":
        why = f"A mined hex attacks a unit once it is in that hex, {mined}. It crosses no mined hexside."
        slips.append((step, "That treats a mined hex like a hexside, which would attack before the unit crossed."))
    else:
        why = f"It is attacked in {hexes[answer]}, its own hex, as it tries to cross {mined}."
        why += f" {_OWN}" if stage.case == "own" else ""
        slips.append((step + 1, f"That has it cross {mined} first, as it would enter a mined hex."))
    return by_step(stage, scene, hexes, answer, why, slips)


def _hexes_entered_before_an_attack(game: Game) -> int:
    events, attacks = game.entries[-1].events, attacks_in(game)
    require(attacks)
    return sum(isinstance(event, Entered) for event in events[: events.index(attacks[0])])


@template("no effect", "suppressed", "firepower kill")
def where_it_ends(stage: Stage) -> QuizQuestion:
    hexes, sides = _route(stage)
    step = stage.dice.randint(1, len(sides) - 2)
    result = next(result for result in Result if result.label.lower() == stage.case)
    asked = f"The mines on {sides[step]} attack it, and the result is '{stage.case}'. Where does its move end?"
    scene = _scene(stage, _game(stage, hexes[0], enemy=[sides[step]]), hexes, asked)
    end = _game(stage, hexes[0], (), [sides[step]], [scene.order], result).state.units[stage.own()].hex
    slips = [(0, "That undoes the whole move, but the hexes entered before the mines stand.")]
    if result is Result.NONE:
        why = f"With no effect it crosses and drives on, to {end}."
        slips += [
            (step, "That stops it at the mines, which only a result does."),
            (step + 1, "That ends the move once it is across, but with no effect it goes on."),
        ]
    else:
        why = f"Any result leaves it where it was attacked, in {end}, and ends its move."
        slips += [
            (step - 1, "That throws it back a hex. It stays in the hex from which it tried to cross."),
            (step + 1, "That has it cross first, as it would enter a mined hex."),
            (len(sides), f"That lets it drive on, but any result ends the move, '{stage.case}' too."),
        ]
    return by_step(stage, scene, hexes, hexes.index(end), why, slips)


@template()
def how_many_attacks(stage: Stage) -> QuizQuestion:
    hexes, sides = _route(stage)
    dice = stage.dice
    crossed = dice.sample(sides, dice.randint(1, 4))
    passed = [_beside(stage, hexes, step) for step in dice.sample(range(1, len(hexes)), dice.randint(1, 3))]
    own = sorted(side for side in (*crossed, *passed) if dice.random() < 0.5)
    enemy = sorted(side for side in (*crossed, *passed) if side not in own)
    require(own and enemy)
    asked = (
        f"Its side has mined {listed(own)}, and the enemy {listed(enemy)}. No attack has any effect. How many are made?"
    )
    scene = _scene(stage, _game(stage, hexes[0], own, enemy), hexes, asked)
    answer = len(attacks_in(_game(stage, hexes[0], own, enemy, [scene.order])))
    slips = [
        (len(crossed) + len(passed), f"That counts every minefield that it passes. {_BESIDE}"),
        (sum(side in enemy for side in crossed), f"That counts only the enemy's that it crosses. {_OWN}"),
        (len(enemy), f"That counts all the enemy's and none of its own. {_BESIDE} {_OWN}"),
        (1, "That ends the move at the first attack, but with no effect it goes on."),
        (2 * len(crossed), "That has a hexside attack in both its hexes. It attacks once, before the crossing."),
        (0, "That has only mined hexes attack. A mined hexside attacks whoever tries to cross it."),
    ]
    why = f"It crosses {count_of(answer, 'mined hexside')}: {listed(sorted(crossed))}. Whose they are is no matter."
    return by_number(stage, scene, answer, why, slips)


@template("out", "in", needs_board=True)
def safe_way(stage: Stage) -> QuizQuestion:
    centre, ways = stage.at_range(MIDDLE, stage.dice.randint(0, 2)), stage.dice.sample(DIRECTIONS, 6)
    around = [centre.neighbour(way) for way in ways]
    behind = around[0].side(ways[0].turned(stage.dice.choice([-1, 0, 1])))
    hexes = around[1:2] if stage.case == "out" else []
    own = [centre.side(way) for way in ways[2:4]]
    enemy = [
        behind,
        *hexes,
        *(centre.side(way) for way in (*ways[4:], *ways[1:2]) if centre.neighbour(way) not in hexes),
    ]
    attacks = {}
    for hex in around:
        start, end = (centre, hex) if stage.case == "out" else (hex, centre)
        attacks[hex] = attacks_in(_game(stage, start, own, enemy, [move(stage.own(), [end])]))
    mistakes = {}
    for hex, made in attacks.items():
        for attack in made:
            crossing = "The hex itself is mined." if hex in hexes else f"That crosses the mines on {attack.odds.at}."
            mistakes[hex] = f"{crossing} {_OWN}" if attack.odds.at in own else crossing
    if stage.case == "out":
        game, asked = _game(stage, centre, own, enemy), f"Which neighbouring hex can {stage.own()} enter"
    else:
        game = _game(stage, stage.at_range(centre, 4), own, enemy)
        asked = f"From which neighbouring hex could {stage.own()} enter {centre}"
    scene = Scene(f"Both sides have laid mines. {asked} with no mine attack?", game, "", (stage.own(),), tuple(around))
    why = f"By {around[0]} it crosses no mined hexside. The mines on {behind} attack only a unit that crosses there."
    return by_tap(stage, scene, [hex for hex in around if not attacks[hex]], why, mistakes)


@template(*EITHER_WAY)
def by_shell(stage: Stage) -> QuizQuestion:
    force = Force(
        units=(UnitPlan(stage.own(), TEAM[stage.side], Hex.at(2, 5)),),
        batteries=(BatteryPlan("HOW", "howitzer"), BatteryPlan("MOR", "mortar")),
    )
    orders, options = ["pass"] if stage.side is Side.USSR else [], stage.options(HouseRule.HEXSIDE_MINES)
    game = stage.game(MapPlan(SIZE), force, (), orders, options, Start(1, "artillery"))
    setting_up = stage.game(
        MapPlan(SIZE),
        Force(units=force.units, setup=SetUpPlan(mines=1, mine_zone=tuple(MIDDLE.within(3)))),
        options=options,
    )
    hex = stage.at_range(MIDDLE, stage.dice.randint(1, 2))
    side = hex.side(stage.way())
    deeds = {
        f"Howitzers mine the hex {hex}": (game, f"call HOW {hex} mines"),
        f"Howitzers mine the hexside {side}": (game, f"call HOW {side} mines"),
        f"Mortars mine the hex {hex}": (game, f"call MOR {hex} mines"),
        f"Mortars mine the hexside {side}": (game, f"call MOR {side} mines"),
        f"Mine the hex {hex} at set-up": (setting_up, f"mine {hex}"),
        f"Mine the hexside {side} at set-up": (setting_up, f"mine {side}"),
    }
    rulings = []
    for text, (position, order) in deeds.items():
        refusal = refusal_of(position, order)
        lesson = (
            "At set-up a hexside can be mined, as a hex can." if position is setting_up else "Howitzers can mine a hex."
        )
        require(not refusal or refusal.rule in ("H1", "B11"))
        rulings.append(Ruling(text, not refusal, refusal.reason if refusal else f"That is allowed. {lesson}"))
    wanted = stage.case == "may"
    text = f"{stage.own()} sees the ringed hex and hexside. Which of these {'is' if wanted else 'is not'} allowed?"
    scene = Scene(text, game, "", (stage.own(),), (hex, side))
    return odd_one_out(stage, scene, one_and_three(stage, rulings, wanted), wanted)
