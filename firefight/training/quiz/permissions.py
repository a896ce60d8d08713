"""May it do this? By day."""

from random import Random

from firefight.board import DIRECTIONS, Direction, Hex, Place
from firefight.engine.moves import Route
from firefight.engine.scenario import HouseRule, SetUpPlan
from firefight.engine.words import Side, count_of, listed
from firefight.game.game import Game
from firefight.rules.base.results import Attacked
from firefight.rules.schema import BatteryPlan, Force, MapPlan, Start, UnitPlan
from firefight.training.quiz.optional import (
    EVASIVE,
    FACING,
    INITIATIVE,
    LISTS,
    with_turns_of_fire,
)
from firefight.training.quiz.question import Case, DraftQuestion, Judgement, legality, yes_or_no
from firefight.training.quiz.staging import CARRIER, TANK, TEAM, any_side, at_range, name, options, stage
from firefight.training.working import cost_of

_SIZE = 13, 11
_MIDDLE = Hex.at(7, 6)
_MOVING = Start(phase="movement")


def _line(start: Hex, way: Direction, length: int) -> list[Hex]:
    hexes = [start]
    for _ in range(length):
        hexes.append(hexes[-1].neighbour(way))
    return hexes[1:]


def _with_cost(case: Case) -> Judgement:
    allowed, reason = legality(case)
    if allowed and isinstance(route := case.game.preview(case.order), Route):
        return True, f"It costs {cost_of(route)}."
    return allowed, reason


def pass_the_mines(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, way, start = any_side(dice), dice.choice(DIRECTIONS), Hex.at(5, 4)
        unit, path = name(side), [start.neighbour(way)]
        path += _line(path[0], way.turned(dice.choice([-1, 1])), 1)
        mined = dice.choice(path).side(dice.choice(DIRECTIONS))
        own = Force(units=(UnitPlan(unit, TANK[side], start),), mines=(mined,))
        return Case(
            f"{unit}'s own side has mined {mined}. May it drive to {' and on to '.join(path)} with no mine attack?",
            stage(side, MapPlan((10, 8)), options(HouseRule.HEXSIDE_MINES), own, start=_MOVING),
            f"move {unit} {' '.join(path)}",
            (unit,),
            tuple(path),
            "Hexside mines attack whoever tries to cross, friend or enemy, and nobody else.",
            "It crosses the mined hexside, and mines do not spare their own side.",
            "It enters a hex beside the mines, but never crosses their hexside.",
        )

    def decide(case: Case) -> Judgement:
        trial = Game(case.game.scenario)
        strikes = [event.odds for event in trial.play(case.order) if isinstance(event, Attacked)]
        return not strikes, "".join(f"It is attacked at {odds.at}, before it crosses." for odds in strikes)

    return yes_or_no(dice, make, decide)


def deliver_mines(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, hex = any_side(dice), Hex.at(dice.randint(5, 8), dice.randint(2, 6))
        place: Place = dice.choice([hex, hex.side(dice.choice(DIRECTIONS))])
        own = Force(units=(UnitPlan(name(side), TEAM[side], Hex.at(2, 4)),), batteries=(BatteryPlan("AB", "howitzer"),))
        orders = ["pass"] if side is Side.USSR else []
        return Case(
            f"{name(side)} is observing for a howitzer battery. May it call for mines on {place}?",
            stage(
                side, MapPlan((9, 7)), options(HouseRule.HEXSIDE_MINES), own, (), orders, start=Start(1, "artillery")
            ),
            f"call AB {place} mines",
            (name(side),),
            (place,),
            "Howitzers can mine a hex, but hexsides are mined only at set-up.",
            "That treats a hexside like a hex, but shells cannot be placed so exactly.",
            "The rule forbids only hexsides, and this is a hex.",
        )

    return yes_or_no(dice, make)


def while_evading(dice: Random) -> DraftQuestion:
    topic = dice.choice(["road", "distance", "overrun", "halt", "mounted"])

    def make() -> Case:
        side, way = any_side(dice), dice.choice(DIRECTIONS)
        unit, other, team, foe = name(side), name(side, 2), name(side, 3), name(side.enemy)
        evader = dice.choice([unit, unit, other])
        length = {"road": dice.randint(3, 5), "distance": dice.randint(4, 5), "overrun": 2}.get(topic, 1)
        path, enemy = _line(_MIDDLE, way, length), _line(_MIDDLE, way, 2)[-1]
        own = [UnitPlan(unit, CARRIER[side], _MIDDLE), UnitPlan(other, TANK[side], _MIDDLE.neighbour(way.opposite))]
        move, orders, actor = f"move {unit} {' '.join(path)}", [f"evade {evader}", "pass"], unit
        deed, order = f"drive {length} hexes to {path[-1]}", move
        if topic == "road":
            deed = f"drive {length} hexes along the road to {path[-1]}"
        elif topic == "overrun":
            deed, order = f"overrun {foe}", move.replace("move", "overrun")
        elif topic == "halt":
            deed, order = f"move to {path[-1]} and fire from a short halt", f"{move} halt"
        elif topic == "mounted":
            own.append(UnitPlan(team, TEAM[side], carrier=unit))
            deed, order, actor = f"have its passengers fire at {foe}", f"fire {team} {foe} with rifles", unit
            orders += [f"move {unit} {path[0]}", "pass", f"move {other} {_MIDDLE}", "until 2 fire"]
        foes = [] if topic in ("road", "distance") else [UnitPlan(foe, "mg_team", enemy)]
        map = MapPlan(_SIZE, roads=((_MIDDLE, *_line(_MIDDLE, way, 5)),) if topic == "road" else ())
        story = f"Only {evader} evaded last turn, and it is now the fire phase." if topic == "mounted" else ""
        price = f"An evader gives up {EVASIVE.points_lost} MP, road rates, overruns, halt shots and passengers' fire."
        return Case(
            f"{story or f'Only {evader} has declared evasion.'} May {actor} {deed}?",
            stage(side, map, options(HouseRule.EVASIVE), own, foes, orders, start=_MOVING),
            order,
            (actor,),
            () if topic == "mounted" else tuple(path),
            price if evader == unit else f"{unit} did not evade, so it gives up nothing. {price}",
            "That forgets part of the price of evading." if evader == unit else "That miscounts its MP.",
            "It may still use what MP it has left."
            if evader == unit
            else "Evading binds only the vehicle that declared.",
        )

    return yes_or_no(dice, make, _with_cost)


def turn_and_reverse(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, facing, back = any_side(dice), dice.choice(DIRECTIONS), dice.random() < 0.4
        way = facing.opposite if back else facing.turned(dice.choice([0, 0, 1, 2, -1]))
        unit, path = name(side), _line(_MIDDLE, way, dice.randint(2, 3) if back else dice.choice([4, 5, 5]))
        own = [UnitPlan(unit, TANK[side], _MIDDLE, facing=facing)]
        game = stage(side, MapPlan(_SIZE), options(HouseRule.FACING), own, start=_MOVING)
        points, deed = game.scenario.tables.vehicle.movement.points, "reverse" if back else "drive"
        return Case(
            f"{unit} faces {facing} and has {points:g} MP. May it {deed} {len(path)} clear hexes {way}, to {path[-1]}?",
            game,
            f"move {unit} {' '.join(f'back {hex}' if back else hex for hex in path)}",
            (unit,),
            tuple(path),
            f"Setting off in a new direction costs {FACING.pivot_points} MP, and reversing costs double.",
            "That charges the forward rate for reversing."
            if back
            else "That leaves out the pivot before the first hex.",
            "That adds a pivot, but it backs straight." if back else "That charges too much for turning.",
        )

    return yes_or_no(dice, make, _with_cost)


def _plotting(side: Side, orders: list[str]) -> Game:
    units, batteries = (UnitPlan(name(side), TEAM[side], _MIDDLE),), (BatteryPlan("AB", "mortar"),)
    own = Force(setup=SetUpPlan(), units=units, batteries=batteries)
    return stage(side, MapPlan(_SIZE), options(HouseRule.TARGET_LISTS), own, (), orders)


def plot_fpf(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, limit = any_side(dice), LISTS.fpf_within
        distance, fpf = dice.choice([0, limit - 1, limit, limit, limit + 1, limit + 1, limit + 2]), dice.random() < 0.8
        hex = at_range(dice, _MIDDLE, distance, _SIZE)
        return Case(
            f"{name(side)} is its side's only unit. "
            f"May a battery list {hex} as {'its FPF' if fpf else 'an ordinary target'}?",
            _plotting(side, []),
            f"plot AB {hex} fpf" if fpf else f"plot AB {hex}",
            (name(side),),
            (hex,),
            f"The distance is {distance}. The FPF, and no other target, must be within {limit} hexes of a friend.",
            "That allows the FPF too far out. Count from the unit, leaving out its own hex.",
            f"Anything from 0 to {limit} hexes will do." if fpf else "Only the FPF has to be near a friend.",
        )

    return yes_or_no(dice, make)


def plot_another(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, has_fpf = any_side(dice), dice.random() < 0.6
        *others, hex = dice.sample(
            [Hex.at(column, row) for column in (1, 2, 12, 13) for row in (2, 6, 10)], dice.randint(2, 3)
        )
        close_by = at_range(dice, _MIDDLE, 2, _SIZE)
        fpf = [close_by] if has_fpf else []
        listing = listed([*others, *(f"an FPF at {near}" for near in fpf)])
        return Case(
            f"A battery lists {listing}. May it add {hex}?",
            _plotting(side, [*(f"plot AB {other}" for other in others), *(f"plot AB {near} fpf" for near in fpf)]),
            f"plot AB {hex}",
            (),
            (*others, *fpf, hex),
            f"A list is one FPF and up to {LISTS.others} other targets.",
            "The list has three places, not four, and one is kept for the FPF.",
            "There is still room for an ordinary target.",
        )

    return yes_or_no(dice, make)


def go_on_with_the_chain(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side, die, done = any_side(dice), dice.randint(1, 6), dice.choice([0, 1, 1, 2, 2])
        own = [UnitPlan(name(side, row), TANK[side], Hex.at(2, 2 * row)) for row in (1, 2, 3)]
        foe, rules = (
            UnitPlan(name(side.enemy), TANK[side.enemy], Hex.at(8, dice.randint(2, 6))),
            options(HouseRule.INITIATIVE),
        )
        game = stage(side, MapPlan((9, 7)), rules, own, [foe], initiative=(die, 1))
        size = INITIATIVE.row(side)[die - 1]
        done = min(done, size)
        for unit in own[:done]:
            game.play(f"fire {unit.id} {foe.id}")
        so_far = f" and has fired with {count_of(done, 'unit')}" if done else ""
        return Case(
            f"The {side.label} rolled {die} for initiative{so_far}. May {own[2].id} fire before the enemy rolls?",
            game,
            f"fire {own[2].id} {foe.id}",
            (own[2].id, foe.id),
            (),
            f"For the {side.label}, a {die} gives {count_of(size, 'activation')}.",
            "That makes the chain too long. Low rolls are the good ones, and the USSR's row is the weaker.",
            "That ends the chain too soon. Look the roll up in this side's own row.",
        )

    return yes_or_no(dice, make, lambda case: (legality(case)[0], ""))


def fire_a_round(dice: Random) -> DraftQuestion:
    def make() -> Case:
        side = any_side(dice)
        kind, weapon = (
            dice.choice([("fireteam", "law"), ("dragon_team", "dragon")]) if side is Side.US else (TEAM[side], "rpg7")
        )
        rounds, fired, turns = dice.randint(1, 3), dice.randint(1, 3), dice.choice([0, 1, 5])
        fired, unit, foe = min(fired, rounds), name(side), name(side.enemy)
        hex = at_range(dice, Hex.at(5, 4), dice.randint(2, 3), (9, 7))
        own = [with_turns_of_fire(UnitPlan(unit, kind, hex, rounds={weapon: rounds}), turns)]
        order = f"fire {unit} {foe} with {weapon}"
        orders = [text for turn in range(fired) for text in (order, f"until {turn + 2} fire")]
        game = stage(
            side, MapPlan((9, 7)), options(ammo=True), own, [UnitPlan(foe, TANK[side.enemy], Hex.at(5, 4))], orders
        )
        carried = count_of(rounds, f"{game.scenario.tables.weapon_name(weapon)} round")
        supply = f"{carried} and {count_of(turns, 'turn')} of fire"
        return Case(
            f"{unit} began with {supply}, and has shot at {foe} in {count_of(fired, 'turn')}. May it do so again?",
            game,
            order,
            (unit, foe),
            (),
            "Missiles, LAWs and RPGs are counted by the round, and have nothing to do with turns of fire.",
            "A gun that is low still fires at half rating, but with no rounds there is no shot.",
            "It has a round left, and needs no turns of fire to use it.",
        )

    return yes_or_no(dice, make)
