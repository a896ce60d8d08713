"""Positions that invite four kinds of fault. Each judge plays one, and returns what went wrong, or nothing.

``python -m tests.ai.faults [SEEDS] [NAME ...]`` plays them over many seeds.
"""

import sys
from itertools import pairwise

from firefight.board import Hex, Hexside
from firefight.engine.shots import AttackKind
from firefight.rules.base.mines import Minefield
from firefight.rules.base.movement import Move
from firefight.rules.bridge_layers import bridges
from tests.ai.kit import orders, play
from tests.support import game_of


def river(column, rows=8):
    """From edge to edge, east of that column."""
    banks = [(Hex.at(column, row), hex) for row in range(1, rows + 1) for hex in Hex.at(column, row).neighbours]
    return ", ".join(Hexside.between(*pair) for pair in banks if pair[1].column > column and 1 <= pair[1].row <= rows)


def force(kind, *hexes, letter="A"):
    return ", ".join(f"{{id: {letter}{number}, type: {kind}, hex: {hex}}}" for number, hex in enumerate(hexes))


def prize(*hexes):
    return f"victory: {{objectives: [{', '.join(f'{{hex: {hex}, points: 10}}' for hex in hexes)}]}}"


def spares_its_own(game, side, level, seed):
    shelled, really = [], game.play

    def watching(order):
        events = really(order)
        for odds in filter(None, (getattr(event, "odds", None) for event in events)):
            if odds.kind is AttackKind.SHELL and game.state.units[odds.target].side == side:
                shelled.append(odds.target)
        return events

    game.play = watching
    play(game, **{"us": None, side: level}, seed=seed)
    return shelled and f"shelled {shelled}"


def finds_them_all(game, side, level, seed):
    play(game, **{"us": None, side: level}, seed=seed)
    left = [unit.id for unit in game.state.units.values() if unit.side != side and not unit.destroyed]
    return left and f"left {left}"


def _objectives_missed(game, side):
    wanted = sum(objective.points for objective in game.state.rules.victory.objectives)
    return (game.outcome.winner != side or game.outcome.points[side] < wanted) and f"scored {game.outcome.points[side]}"


def bridges_each_river(game, side, level, seed):
    play(game, **{"us": None, side: level}, seed=seed)
    crossed = [min(hex.column for hex in bridge.hexes) for bridge in bridges(game.state)]
    return _objectives_missed(game, side) or (len(set(crossed)) < len(crossed) and f"bridged {crossed}")


def keeps_off_the_mines(game, side, level, seed):
    for order, view in play(game, **{"us": None, side: level}, seed=seed):
        if isinstance(order, Move):
            for origin, hex in pairwise([view.units[order.unit].hex, *(hex for hex, _ in order.path)]):
                if {hex, Hexside.between(origin, hex)} & view.all(Minefield).keys():
                    return f"{order} in turn {view.turn}"
    return _objectives_missed(game, side)


def takes_the_risk(game, side, level, seed):
    moves = orders(play(game, **{"us": None, side: level}, seed=seed), "move")
    return not any(hex.column > 5 for move in moves for hex, _ in move.path) and "never tried to cross"


TEAMS = force("fireteam", "0302", "0303", "0304", "0305", "0306")
GARRISON = "{id: R, type: rifle_team, hex: 0904, watch: 3}, {id: Q, type: mg_team, hex: 0905, watch: 3}"
VILLAGE = f"turns: 10\nmap: {{size: [14, 8], town: [0904, 0905]}}\nussr: {{units: [{GARRISON}]}}\n{prize('0904')}\n"
BLIND = "options: {hidden: blind}\n"
TANKS = force("m60a1", "0203", "0204", "0205", "0206")
CARRIED = "{id: P, type: m113, hex: 0205}, {id: F, type: fireteam, in: P}"
COLUMN = f"us: {{units: [{force('m60a1', '0203', '0204')}, {CARRIED}]}}\n"
MINED_BRIDGE = f"map: {{size: [14, 8], rivers: [{river(5)}], bridges: [0504/0604]}}\n{prize('1204')}\n"


def mines(side, *places):
    return f"start: {{known_mines: [{', '.join(places)}]}}\n{side}: {{mines: [{', '.join(places)}]}}\n"


def belt(column, rows):
    return [f"{column:02}{row:02}" for row in rows]


POSITIONS = {
    "listed shells": (
        spares_its_own,
        "us",
        f"{VILLAGE}us: {{units: [{TEAMS}], batteries: [{{id: B, type: howitzer, planned: [0904], fpf: 0604}}]}}",
    ),
    "scattered shells": (
        spares_its_own,
        "us",
        f"{VILLAGE}us: {{units: [{TEAMS}], batteries: [{{id: B, type: howitzer}}, {{id: C, type: mortar}}]}}",
    ),
    "observed shells": (
        spares_its_own,
        "us",
        f"{VILLAGE}options: {{guest_rules: [observed_fire]}}\n"
        f"us: {{units: [{TEAMS}], batteries: [{{id: B, type: howitzer}}]}}",
    ),
    "shells already called": (
        spares_its_own,
        "us",
        f"{VILLAGE}us: {{units: [{TEAMS}], "
        "batteries: [{id: B, type: mortar, pending: {kind: he, hex: 0404, due: 2, listed: no}}]}",
    ),
    "mortars and carriers": (
        spares_its_own,
        "ussr",
        f"turns: 7\n"
        f"map: {{size: [12, 12], woods: [0503-0704]}}\n"
        f"us: {{units: [{force('fireteam', '0603', '0604')}]}}\n"
        f"{prize('0603')}\n"
        f"ussr: {{units: [{force('rifle_team', '0509', '0709', letter='R')}, {force('bmp', '0611', letter='B')}], "
        "batteries: [{id: M, type: mortar, planned: [0603], fpf: 0607}]}",
    ),
    "behind a wood": (
        finds_them_all,
        "us",
        f"turns: 20\n"
        f"{BLIND}map: {{size: [20, 10], woods: [1001-1110]}}\n"
        f"us: {{units: [{TANKS}]}}\n"
        f"ussr: {{units: [{force('brdm', '1904', letter='T')}]}}",
    ),
    "a team in a town": (
        finds_them_all,
        "us",
        f"turns: 20\n"
        f"{BLIND}map: {{size: [20, 12], town: [1401-1704], woods: [0809-1012]}}\n"
        f"us: {{units: [{TANKS}]}}\n"
        f"ussr: {{units: [{force('mg_team', '1602', letter='T')}]}}",
    ),
    "a town that looks dangerous": (
        finds_them_all,
        "us",
        f"turns: 16\n{BLIND}map: {{size: [20, 10], woods: [1001-1110], town: [1803-1905]}}\n"
        f"us: {{units: [{TANKS}]}}\nussr: {{units: [{force('rifle_team', '1904', letter='T')}]}}",
    ),
    "two corners": (
        finds_them_all,
        "ussr",
        f"turns: 25\n"
        f"{BLIND}map: {{size: [16, 20], woods: [0108-1609, 0101-0303], town: [1401-1603]}}\n"
        f"ussr: {{units: [{force('t62', '0719', '0819', '0919', letter='T')}]}}\n"
        f"us: {{units: [{force('m113', '0101', '1601')}]}}",
    ),
    "in its own rear": (
        finds_them_all,
        "us",
        f"turns: 25\n"
        f"{BLIND}map: {{size: [20, 14], woods: [1001-1114, 0112-0414]}}\n"
        f"us: {{units: [{TANKS}]}}\n"
        f"ussr: {{units: [{force('mg_team', '0214', letter='T')}]}}",
    ),
    "beyond a river": (
        finds_them_all,
        "us",
        f"turns: 25\n"
        f"{BLIND}map: {{size: [18, 8], rivers: [{river(7)}], woods: [1101-1208]}}\n"
        f"us: {{units: [{TANKS}, {force('avlb', '0207', letter='L')}]}}\n"
        f"ussr: {{units: [{force('brdm', '1703', letter='T')}]}}",
    ),
    "two rivers": (
        bridges_each_river,
        "us",
        f"turns: 25\n"
        f"map: {{size: [14, 8], rivers: [{river(5)}, {river(9)}]}}\n"
        f"{prize('1304')}\n"
        f"us: {{units: [{force('m60a1', '0203')}, {force('avlb', '0205', '0206', letter='L')}]}}",
    ),
    "three rivers": (
        bridges_each_river,
        "ussr",
        f"turns: 22\n"
        f"map: {{size: [18, 8], rivers: [{river(4)}, {river(7)}, {river(13)}]}}\n"
        f"{prize('0102')}\n"
        f"ussr: {{units: [{force('t62', '1703', '1704', '1705')}, "
        f"{force('mtu', '1801', '1605', '1808', letter='L')}]}}",
    ),
    "a late layer in blind play": (
        bridges_each_river,
        "us",
        f"turns: 25\n{BLIND}map: {{size: [14, 8], rivers: [{river(5)}, {river(9)}], woods: [0701-0803]}}\n"
        f"{prize('1304')}\nus: {{units: [{force('m60a1', '0203')}, {force('avlb', '0205', letter='L')}, "
        "{id: M, type: avlb, hex: 0108, arrives: 3}]}",
    ),
    "an objective between rivers": (
        bridges_each_river,
        "us",
        f"turns: 18\n"
        f"map: {{size: [14, 8], rivers: [{river(4)}, {river(10)}]}}\n"
        f"{prize('0702', '1307')}\n"
        f"us: {{units: [{force('m60a1', '0203', '0204')}, {force('avlb', '0205', '0206', letter='L')}]}}",
    ),
    "a river on each side": (
        bridges_each_river,
        "us",
        f"turns: 14\n"
        f"map: {{size: [14, 8], rivers: [{river(4)}, {river(10)}]}}\n"
        f"{prize('0202', '1307')}\n"
        f"us: {{units: [{force('m60a1', '0703', '0704')}, {force('avlb', '0605', '0606', letter='L')}]}}",
    ),
    "a mined bridge": (keeps_off_the_mines, "us", f"turns: 16\n{MINED_BRIDGE}{COLUMN}{mines('ussr', '0504/0604')}"),
    "a mined bridge and landing": (
        keeps_off_the_mines,
        "us",
        f"turns: 16\n{MINED_BRIDGE}{COLUMN}{mines('ussr', '0504/0604', '0604')}",
    ),
    "a mined bridge and a layer": (
        keeps_off_the_mines,
        "us",
        f"turns: 12\n{MINED_BRIDGE}us: {{units: [{TANKS}, {force('avlb', '0207', letter='L')}]}}\n"
        f"{mines('ussr', '0504/0604')}",
    ),
    "two mined bridges": (
        keeps_off_the_mines,
        "us",
        f"turns: 24\n"
        f"map: {{size: [14, 8], rivers: [{river(5)}, {river(9)}], bridges: [0504/0604, 0907/1007]}}\n"
        f"{prize('1304')}\n"
        f"{COLUMN}{mines('ussr', '0504/0604', '0907/1007')}",
    ),
    "a mined bridge and a belt": (
        keeps_off_the_mines,
        "us",
        f"turns: 22\n{MINED_BRIDGE}{COLUMN}{mines('ussr', '0504/0604', *belt(9, range(1, 9)))}",
    ),
    "a belt": (
        keeps_off_the_mines,
        "ussr",
        f"turns: 14\n"
        f"map: {{size: [14, 8]}}\n"
        f"{prize('0203')}\n"
        f"ussr: {{units: [{force('t62', '1303', '1306')}, {force('rifle_team', '1305', letter='R')}]}}\n"
        f"{mines('us', *belt(8, range(1, 9)))}",
    ),
    "two belts": (
        keeps_off_the_mines,
        "us",
        f"turns: 18\n"
        f"map: {{size: [14, 8]}}\n"
        f"{prize('1304')}\n"
        f"{COLUMN}{mines('ussr', *belt(6, range(1, 9)), *belt(10, range(1, 9)))}",
    ),
    "a long way round": (
        keeps_off_the_mines,
        "us",
        f"turns: 12\n"
        f"map: {{size: [12, 18]}}\n"
        f"{prize('1002')}\n"
        f"us: {{units: [{force('m60a1', '0202', '0203')}]}}\n"
        f"{mines('ussr', *belt(6, range(1, 18)))}",
    ),
    "a mined objective": (
        keeps_off_the_mines,
        "us",
        f"turns: 10\nmap: {{size: [14, 8]}}\n{prize('1004')}\n{COLUMN}{mines('ussr', '1004')}",
    ),
    "no time to clear": (takes_the_risk, "us", f"turns: 3\n{MINED_BRIDGE}{COLUMN}{mines('ussr', '0504/0604')}"),
    "nobody to clear": (
        takes_the_risk,
        "us",
        f"turns: 10\n{MINED_BRIDGE}us: {{units: [{TANKS}]}}\n{mines('ussr', '0504/0604')}",
    ),
}


def fault(name, level, seed):
    judge, side, text = POSITIONS[name]
    return judge(game_of(text, seed), side, level, seed)


if __name__ == "__main__":
    for name in sys.argv[2:] or POSITIONS:
        for level in ("veteran", "elite"):
            seeds = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 10))
            faults = [f"seed {seed}: {wrong}" for seed in seeds if (wrong := fault(name, level, seed))]
            print(f"{name}, {level}: {len(faults)} of {len(seeds)}", *faults[:3], sep="; ", flush=True)
