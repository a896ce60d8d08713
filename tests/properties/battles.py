"""Small random battles that use every rule. Each kind of secret has dice of its own, so it can be redrawn alone."""

import json
from random import Random

from firefight.board import DIRECTIONS, Board, Hex
from firefight.engine.scenario import HouseRule
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules.base.movement import ENDINGS, Move, Overrun
from firefight.rules.base.routes import ways
from firefight.rules.base.turn import MoveTurn, Pass, ready_units
from tests.properties.guests import GUEST_SECRETS, add_country, add_to_force
from tests.support import random_order, scenario_of

COLUMNS, ROWS, TURNS = 16, 8, 5
SECRETS = (
    "positions",
    "types",
    "mines",
    "target lists",
    "missions",
    "passengers",
    "ammunition",
    "standing orders",
    "night sights",
    "flares",
)
_TYPES = {
    Side.US: ("m60a1", "m113", "fireteam", "avlb", "m150", "dragon_team", "tow_team", "mg_team", "dummy"),
    Side.USSR: ("t62", "bmp", "rifle_team", "mtu", "brdm", "sagger_team", "spg9_team", "mg_team", "dummy"),
}


def random_options(dice, hidden, house_rules=None):
    return {
        "house_rules": [rule for rule in HouseRule if dice.random() < 0.6] if house_rules is None else house_rules,
        "hidden": hidden,
        "night": dice.choice(["off", "off", "overcast", "moonlit"]),
        "ammo": dice.choice(["off", "on", 2]),
        "front_arc": dice.choice([1, 3]),
    }


def random_battle(seed, options, redrawn=(), draw=0, turns=TURNS, dice_script=None, club_rules=(), close=False):
    """A scenario. Each ``(side, secret)`` in ``redrawn`` depends on ``draw``, and everything else on the seed alone."""
    dice = Random(f"{seed}/battle")
    with_setup = dice.random() < 0.25
    plan = {
        "seed": seed,
        "turns": turns,
        "options": options,
        "club_rules": club_rules,
        "map": _map(dice),
        "dice": dice_script or {},
        # Short distances, so that night matters on so small a map.
        "tables": {"night": {"overcast": 4, "moonlit": 7, "flare_light": 2}},
        "victory": {
            "objectives": [{"hex": hex, "points": 2} for hex in ("0204", "0804", "1505")],
            "exits": [{"side": side, "edge": "south", "points": 1} for side in Side],
        },
    }
    guests, guest_dice = options.get("guest_rules"), Random(f"{seed}/guests")
    if guests:
        plan["options"] = dict(options)
        add_country(plan, guest_dice)
    for side in Side:
        names = (*SECRETS, *GUEST_SECRETS)
        secret = {name: Random(f"{seed}/{side}/{name}/{draw * ((side, name) in redrawn)}") for name in names}
        plan[side] = _force(side, options, dice, secret, with_setup)
        if close:
            plan[side]["units"] += _in_contact(side, seed)
        if guests:
            add_to_force(plan[side], guests, guest_dice, secret, _strip(side, 3, 11), close)
    return scenario_of(json.dumps(plan))


def _in_contact(side, seed):
    """Teams within a hex or two of the enemy's, for the rules that reach no further."""
    letter, column, rifles = side.value[-1].upper(), 8 if side is Side.US else 9, _TYPES[side][2]
    top = Random(f"{seed}/contact").randint(1, ROWS - 3)
    kinds = enumerate([rifles, rifles, "mg_team", rifles])
    return [{"id": f"{letter}c{row}", "type": kind, "hex": Hex.at(column, top + row)} for row, kind in kinds]


def _strip(side, first, last):
    """The hexes of some columns, counted from the side's own edge."""
    columns = [column if side is Side.US else COLUMNS + 1 - column for column in range(first, last + 1)]
    return [Hex.at(column, row) for column in columns for row in range(1, ROWS + 1)]


def _map(dice):
    """Open ground in the middle, and a belt of woods that hides each side's rear."""
    board = Board(COLUMNS, ROWS)
    middle = _strip(Side.US, 5, 12)
    picked = dice.sample(middle, 14)
    river = [hex.side(hex.direction_to(other)) for hex in _strip(Side.US, 2, 2) for other in hex.neighbours[1:3]]
    river = [hexside for hexside in river if hexside in board][::2]
    folds = [hex.side(hex.direction_to(dice.choice(hex.neighbours))) for hex in dice.sample(middle, 10)]
    folds = list(dict.fromkeys(hexside for hexside in folds if hexside in board))
    return {
        "size": [COLUMNS, ROWS],
        "woods": [*_strip(Side.US, 4, 4), *_strip(Side.USSR, 4, 4), *picked[:5]],
        "town": picked[5:9],
        "improved": picked[8:11],
        "levels": {1: picked[11:]},
        "roads": [[Hex.at(column, 4) for column in range(3, COLUMNS)]],
        "rivers": river,
        "bridges": river[:1],
        "streams": folds[:3],
        "defilade": folds[3:],
    }


def _force(side, options, dice, secret, with_setup):
    """Three counters in front, which are soon spotted, and four behind the woods, the last of them a reinforcement."""
    letter, types, rules = side.value[-1].upper(), _TYPES[side], options["house_rules"]
    front, rear = dice.sample(_strip(side, 5, 7), 3), secret["positions"].choices(_strip(side, 1, 3), k=4)
    front[2] = dice.choice(front[1:])
    kinds = [*types[:3], *secret["types"].choices([*types, types[3]], k=4)]
    units = [
        {"id": f"{letter}{number}", "type": kind, "hex": hex, "facing": dice.choice(["N", "NE", "SE", "SW", "NW"])}
        for number, (kind, hex) in enumerate(zip(kinds, front + rear, strict=True), 1)
    ]
    units[-1]["arrives"] = 2
    riders = secret["passengers"].choices([types[2], "mg_team"], k=secret["passengers"].randint(0, 2))
    units += [{"id": f"{letter}p{number}", "type": kind, "in": f"{letter}2"} for number, kind in enumerate(riders)]
    for unit in units:
        unit["ammo"] = secret["ammunition"].randint(1, 5)
        unit["watch"] = secret["standing orders"].choice(["ask", "ask", "hold", 3, 7, 10])
        unit["night_vision"] = secret["night sights"].random() < 0.3
        unit["flares"] = secret["flares"].choice([0, 0, 2])

    ground = _strip(side, 3, 10)
    mines = secret["mines"].sample(ground, 5)
    if HouseRule.HEXSIDE_MINES in rules:
        mines[:2] = [f"{hex}/{Hex.at(hex.column + 1, hex.row)}" for hex in mines[:2]]
    batteries = [
        {
            "id": f"{letter}{gun[0]}",
            "type": gun,
            "planned": [dice.choice(_strip(side.enemy, 1, 7)), secret["target lists"].choice(ground)],
            "fpf": secret["target lists"].choice(front),
            "missions": {"he": secret["missions"].randint(1, 3), "mines": secret["missions"].randint(0, 2)},
        }
        for gun in ("mortar", "howitzer")
    ]
    force = {"units": units, "mines": mines, "batteries": batteries}
    return force | ({"setup": {"zone": _strip(side, 1, 3), "mine_zone": ground, "mines": 6}} if with_setup else {})


def random_game(seed, hidden=None, house_rules=None, turns=TURNS, guest_rules=(), close=False):
    """A new game, and the dice for a player of it."""
    dice = Random(seed)
    options = random_options(dice, hidden or ("none", "face_down", "blind")[seed % 3], house_rules)
    options |= {"guest_rules": list(guest_rules)} if guest_rules else {}
    return Game(random_battle(seed, options, turns=turns, close=close)), dice


def sparing_order(view, dice):
    """A random order from a player who often keeps units back from the fire phase, so that they can react."""
    return Pass() if view.phase == "fire" and dice.random() < 0.55 else random_order(view, dice)


def _hasty_move(view, dice):
    """Most of a random game's time would go on finding routes for every unit, so this finds them for one."""
    ready = [unit for unit in ready_units(view, MoveTurn) if unit.on_map]
    if not ready or dice.random() < 0.3:
        return None
    unit = dice.choice(ready)
    paths = [(), *(way.path for way in ways(view, unit).values())]
    moves = (
        dice.choice([Move, Overrun])(unit.id, dice.choice(paths), dice.choice([None, *DIRECTIONS]), ending)
        for ending in dice.choices([None, None, *ENDINGS], k=30)
    )
    return next((move for move in moves if move.allowed(view)), None)


def hasty_order(view, dice):
    return _hasty_move(view, dice) or sparing_order(view, dice)


def decisions(game, dice):
    """Play to the end at random. Each order is yielded just before it is played."""
    while game.deciding:
        order = hasty_order(game.view(), dice)
        yield order
        game.play(order)
