"""A crude scripted player. It works from a view alone, and remembers nothing between orders."""

from functools import lru_cache
from heapq import heappop, heappush

from firefight.board import Hexside, Sight
from firefight.engine.shots import ShotOffer
from firefight.engine.tables import MissionKind, UnitClass
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.calls import Call
from firefight.rules.base.edges import exit_for
from firefight.rules.base.fire import Area, Fire
from firefight.rules.base.going import allowance
from firefight.rules.base.movement import Move, Overrun
from firefight.rules.base.objectives import Holding
from firefight.rules.base.routes import ways
from firefight.rules.base.sight import sight_lines
from firefight.rules.base.turn import FireTurn, MoveTurn, Pass, ready_units
from firefight.rules.bridge_layers import BridgeUsed, Lay, Laying, bridges
from firefight.rules.evasive import DeclareEvasion, Evade
from firefight.rules.night import FireFlare, lit_hexes

# What a river with no bridge adds to a march: more than any way round.
SWIM = 100


def play_out(game, dice):
    while game.deciding:
        game.play(order_for(game.view(), dice))
    return game


def order_for(view, dice):
    """A legal order for the deciding side. ``dice`` is a ``random.Random``. Set-up is left as it stands."""
    plans = {ShotOffer: _shots, MoveTurn: _moves, DeclareEvasion: _evasions, CallMissions: _missions}
    ideas = (order for kind, plan in plans.items() if isinstance(view.question, kind) for order in plan(view, dice))
    return next((order for order in ideas if order.allowed(view)), Pass())


def _enemies(view):
    """Where the enemy is known to be, face up or face down."""
    side = view.deciding.enemy
    return [unit.hex for unit in view.counters(side)] + [blank.hex for blank in view.blanks if blank.side is side]


def _nearest(hex, others):
    return min(others, key=hex.distance, default=None)


def _gap(hex, others):
    return min(map(hex.distance, others), default=99)


def _defends(view):
    return any(objective.held_by is view.deciding for objective in view.rules.victory.objectives)


def _shots(view, dice):
    odds = {shot: shot.check(view) for shot in Fire.candidates(view) if not shot.weapon and shot.allowed(view)}
    # A unit that fires gives up its move, which costs an attacker more.
    aimed = isinstance(view.question, FireTurn)
    worthwhile = (5 if aimed and not _defends(view) else 4) if view.options.night == "off" else 3
    worthwhile -= dice.randrange(2)
    for shot in sorted(odds, key=lambda shot: -odds[shot].column):
        if odds[shot].column >= (2 if odds[shot].origin.distance(odds[shot].at) <= 4 else worthwhile):
            yield shot
    unlit = [enemy.hex for enemy in view.counters(view.deciding.enemy) if enemy.hex not in lit_hexes(view)]
    blanks = [blank.hex for blank in view.blanks if blank.side is not view.deciding and not blank.moved]
    for unit in ready_units(view, FireTurn):
        if (enemy := _nearest(unit.hex, unlit)) and 5 < unit.hex.distance(enemy) <= 11:
            yield FireFlare(unit.id, _nearest(enemy, view.board.around(unit.hex, view.tables.night.flare_throw)))
        if _gap(unit.hex, blanks) <= 4 and not _defends(view) and dice.random() < 0.2:
            yield Area(unit.id, _nearest(unit.hex, blanks))


def _evasions(view, dice):
    clear, guns = sight_lines(view).clear, view.counters(view.deciding.enemy)
    runners = [
        unit.id
        for unit in view.counters(view.deciding)
        if Evade((unit.id,)).allowed(view)
        and any(clear(unit.hex, gun.hex) for gun in guns)
        and _goals(view, unit)
        and dice.random() < 0.6
    ]
    if runners:
        yield Evade(tuple(runners))


def _missions(view, dice):
    enemies, friends = _enemies(view), [unit.hex for unit in view.counters(view.deciding)]
    for battery in batteries_of(view, view.deciding):
        for hex in dice.sample(battery.plan.targets, len(battery.plan.targets)):
            if _gap(hex, friends) > 5 and hex not in lit_hexes(view):
                yield Call(battery.key, hex, MissionKind.FLARE)
            if _gap(hex, friends) > 2 and _gap(hex, enemies) <= (3 if _defends(view) else 1):
                yield Call(battery.key, hex, MissionKind.HE)
            if 3 < _gap(hex, friends) <= 6 and not _defends(view):
                yield Call(battery.key, hex, MissionKind.SMOKE)


def _goals(view, unit):
    """The hexes that the unit should make for. With none it stays where it is."""
    if view.rules.victory.exits and (edge := [hex for hex in view.board if exit_for(view, unit, hex)]):
        return tuple(edge)
    holdings = view.all(Holding).values()
    wanted = tuple(holding.hex for holding in holdings if holding.holder is not unit.side)
    if not _defends(view):
        return wanted
    if wanted and (unit.type.kind is UnitClass.TANK or unit.passengers or _gap(unit.hex, wanted) <= 2):
        return wanted
    posts = tuple(holding.hex for holding in holdings)
    return posts if unit.moved_on >= max(1, view.turn - 2) and _gap(unit.hex, posts) > 1 else ()


@lru_cache(maxsize=256)
def _marches(board, goals, crossings):
    """Roughly the movement points from each hex to the nearest goal."""
    costs, frontier = {}, sorted((0, goal) for goal in goals)
    while frontier:
        cost, hex = heappop(frontier)
        if hex not in costs:
            costs[hex] = cost
            for other in board.around(hex, 1):
                if other not in costs:
                    side = Hexside.between(hex, other)
                    step = 1 + (hex in board.woods or hex in board.town) + (side in board.streams)
                    step = 0.7 if side in board.road_sides else 1 if side in board.trail_sides else step
                    heappush(frontier, (cost + step + SWIM * (side in board.rivers and side not in crossings), other))
    return costs


@lru_cache(maxsize=64)
def _site(board, hex, goals):
    """The hex and hexside to bridge: close by, on the way to the goals, and out of sight of the ground round them."""
    here, onward = _marches(board, (hex,), ()), _marches(board, goals, ())
    lookouts = [near for goal in goals for near in board.around(goal, 3)]

    def drawbacks(site):
        bank, side = site
        seen = any(Sight.over(board).clear(bank, lookout) for lookout in lookouts)
        return here[bank] + onward[side.across_from(bank)] + 10 * seen

    return min(((bank, side) for side in sorted(board.rivers) for bank in side.hexes), key=drawbacks)


def _moves(view, dice):
    units = [unit for unit in ready_units(view, MoveTurn) if unit.on_map and not unit.suppressed]
    for unit in sorted(units, key=lambda unit: (unit.type.kind is not UnitClass.BRIDGE_LAYER, bool(unit.passengers))):
        goals = _goals(view, unit)
        if unit.passengers and unit.mobility_kill:
            yield Move(unit.id, ending="unload")
        elif not goals or unit.mobility_kill:
            continue
        elif unit.type.kind is not UnitClass.BRIDGE_LAYER:
            yield from _advances(view, unit, goals, dice)
        elif view.board.rivers and not (unit.tag(Laying) or unit.tag(BridgeUsed)):
            bank, side = _site(view.board, unit.hex, goals)
            yield Lay(unit.id, side)
            if bank != unit.hex:
                yield from _advances(view, unit, (bank,), dice)


def _advances(view, unit, goals, dice):
    """Moves that beat staying put, the best first."""
    board, clear, enemies = view.board, sight_lines(view).clear, _enemies(view)
    guns = [enemy.hex for enemy in view.counters(unit.side.enemy) if not enemy.firepower_kill] or enemies
    works = {layer.hex: laying.hexside for layer in view.counters(unit.side) if (laying := layer.tag(Laying))}
    march = _marches(board, goals, (*bridges(view), *works.values()))
    friends = [friend.hex for friend in view.counters(unit.side) if friend is not unit]
    leaving = exit_for(view, unit, goals[0])
    # Vehicles keep their distance from the enemy until time runs short.
    wary = unit.is_vehicle and not leaving and view.turn < view.rules.last_turn - 1

    def drawbacks(hex):
        covered = hex in board.woods or hex in board.town or hex in board.improved
        exposure = min(2, sum(clear(hex, gun) for gun in guns)) * (0.3 if covered else 0.8)
        ambush = 3 * wary * max(0, 3 - _gap(hex, enemies))
        return march[hex] + exposure + ambush + 1.2 * friends.count(hex) - covered - 2 * (hex in goals)

    reach = ways(view, unit)
    options = {hex: way for hex, way in reach.items() if hex not in enemies and len(way.path) <= 6}
    ranks = {hex: drawbacks(hex) + 4 * way.mines + dice.random() for hex, way in options.items()}
    if leaving:
        yield from (Move(unit.id, options[hex].path, ending="exit") for hex in goals if hex in options)
        yield Move(unit.id, ending="exit")
    elif unit.passengers and march[unit.hex] <= 5:
        yield Move(unit.id, ending="unload")
    elif unit.type.kind is UnitClass.TANK:
        teams = [enemy.hex for enemy in view.counters(unit.side.enemy) if enemy.is_team]
        yield from (Overrun(unit.id, reach[hex].path) for hex in teams if hex in reach and _gap(hex, goals) <= 1)
    for hex in sorted(ranks, key=ranks.get):
        if ranks[hex] < drawbacks(unit.hex):
            path, spare = options[hex].path, allowance(view, unit) - options[hex].cost
            seen = [gun for gun in guns if clear(hex, gun)]
            face = unit.facing and next(iter(hex.sides_toward(_nearest(hex, seen or guns or goals))), None)
            if unit.passengers and march[hex] <= 6 and not leaving:
                yield Move(unit.id, path, face, "unload")
            if spare >= 3 and any(enemy.hex in seen for enemy in view.counters(unit.side.enemy)):
                yield Move(unit.id, path, face, "halt")
            yield Move(unit.id, path, face)
