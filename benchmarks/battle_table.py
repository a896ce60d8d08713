"""Holds each battle to its targets, and rewrites its row in ``docs/battles.md``. Exits with 1 if a target is missed.

python -m benchmarks.battle_table [BATTLE ...] [--games N] [--seed S] [--jobs N]

The page says what each column measures. A battle that is not shipped is printed, and not written there.
"""

import argparse
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from benchmarks.scripted import MADE_FOR, SCRIPTS
from firefight.ai import player
from firefight.engine.scenario import Scenario
from firefight.engine.state import State
from firefight.engine.words import Side
from firefight.files.errors import FileError
from firefight.files.folders import SHIPPED
from firefight.files.games import new_game, read_scenario
from firefight.rules.base.victory import points
from firefight.simulation.intervals import proportion
from firefight.simulation.match import derived_seed
from firefight.simulation.runner import cores

PAGE = SHIPPED / "docs" / "battles.md"
MARKER = "<!-- battle_table -->\n\n"
HEADING = (
    "| battle | first seed | US wins | USSR wins | veteran beats recruit | best script beats veteran "
    "| leader after turn 1 wins | annihilation |\n|---|---|---|---|---|---|---|---|\n"
)

# The battles were tuned on seeds below 10,000.
FIRST_SEED = 200_000
FEWEST_WINS, MOST_WINS, OVER_RECRUIT, MOST_FOR_A_SCRIPT, MOST_FOR_THE_LEADER = 0.35, 0.65, 0.70, 0.60, 0.75
FEWEST_LEADS = 10
SCRIPT_BLOCK = 5
VETERAN, RECRUIT = "veteran", "recruit"


class Facts(NamedTuple):
    """``leader`` gained more points in the first turn. What a side holds from the start is no gain."""

    winner: Side | None
    leader: Side | None
    annihilation: bool


def facts_of(scenario: Scenario, names: dict[Side, str], seed: int) -> Facts:
    """Between levels, this is the game that ``firefight simulate`` plays with that seed."""
    game = new_game(scenario, seed)
    players = {
        side: SCRIPTS.get(name, partial(player, name))(derived_seed(seed, f"player/{side}"))
        for side, name in names.items()
    }

    def play_until(turn: float) -> None:
        while game.deciding and game.state.turn < turn:
            game.play(players[game.deciding].decide(game.view()).order)

    before = _margin(game.state)
    play_until(scenario.start.turn + 1)
    gain = _margin(game.state) - before
    play_until(float("inf"))
    assert game.outcome
    leader = None if not gain else Side.US if gain > 0 else Side.USSR
    return Facts(game.outcome.winner, leader, any(_is_wiped_out(game.state, side) for side in Side))


def _margin(state: State) -> int:
    return points(state, Side.US) - points(state, Side.USSR)


def _is_wiped_out(state: State, side: Side) -> bool:
    units = (unit for unit in state.units.values() if unit.side is side and not (unit.is_decoy or unit.off_map))
    return all(unit.destroyed for unit in units)


def wins(scenario: Scenario, name: str, side: Side, rival: str, seeds: range) -> list[bool]:
    return [facts_of(scenario, {side: name, side.enemy: rival}, seed).winner is side for seed in seeds]


def script_wins(scenario: Scenario, script: str, side: Side, seeds: range) -> list[bool]:
    """It stops early once its whole interval is within the target."""
    won: list[bool] = []
    while len(won) < len(seeds):
        won += wins(scenario, script, side, VETERAN, seeds[len(won) :][:SCRIPT_BLOCK])
        if (proportion(sum(won), len(won)).high or 1) < MOST_FOR_A_SCRIPT:
            break
    return won


def share(results: list[bool]) -> float:
    return sum(results) / len(results)


def cell(results: list[bool], met: bool, label: str = "") -> str:
    value, low, high = proportion(sum(results), len(results))
    text = f"{label}{value:.0%} of {len(results)} ({100 * (low or 0):.0f}–{100 * (high or 1):.0f})"
    return text if met else f"**{text}, missed**"


def row(name: str, seeds: range) -> str:
    scenario = read_scenario(name)
    games = [facts_of(scenario, dict.fromkeys(Side, VETERAN), seed) for seed in seeds]
    sides = [[game.winner is side for game in games] for side in Side]
    skill = [won for side in Side for won in wins(scenario, VETERAN, side, RECRUIT, seeds[: len(seeds) // 2])]
    scripts = {
        f"`{script}` as {side.label}, ": script_wins(scenario, script, side, seeds)
        for script in SCRIPTS
        for side in Side
        if MADE_FOR.get(script, (name, side)) == (name, side)
    }
    best = max(scripts, key=lambda label: share(scripts[label]))
    leads = [game.winner is game.leader for game in games if game.leader]
    wiped_out = [game.annihilation for game in games]
    cells = [
        f"`{name}`",
        str(seeds[0]),
        *(cell(won, FEWEST_WINS <= share(won) <= MOST_WINS) for won in sides),
        cell(skill, share(skill) >= OVER_RECRUIT),
        cell(scripts[best], share(scripts[best]) <= MOST_FOR_A_SCRIPT, best),
        cell(leads, share(leads) <= MOST_FOR_THE_LEADER)
        if len(leads) >= FEWEST_LEADS
        else (f"{sum(leads)} of only {len(leads)}" if leads else "none leads"),
        cell(wiped_out, 3 * sum(wiped_out) < len(wiped_out)),
    ]
    return f"| {' | '.join(cells)} |\n"


def with_row(page: str, new: str) -> str:
    """The page with that battle's row added or replaced, in the order of their names."""
    table = re.search(rf"{MARKER}((?:\|.*\n)*)", page)
    assert table, f"{PAGE} has lost its {MARKER.strip()}"
    rows = {line.split("`")[1]: line for line in [*table[1].splitlines(keepends=True)[2:], new]}
    return page[: table.start(1)] + HEADING + "".join(sorted(rows.values())) + page[table.end(1) :]


def main() -> int:
    shipped = sorted(path.stem for path in (SHIPPED / "scenarios").glob("*.yaml"))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("battles", nargs="*", default=shipped)
    parser.add_argument("--games", type=int, default=100, help="for each column")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    parser.add_argument("--jobs", type=int, default=cores(), help="battles at a time")
    options = parser.parse_args()
    if options.games < 2 or options.jobs < 1:
        parser.error("--games is at least 2, and --jobs at least 1")
    try:
        for name in options.battles:
            read_scenario(name)
    except FileError as error:
        parser.error(str(error))
    missed, measure = False, partial(row, seeds=range(options.seed, options.seed + options.games))
    print(HEADING, end="")
    with ProcessPoolExecutor(options.jobs) as pool:
        for name, line in zip(options.battles, pool.map(measure, options.battles), strict=True):
            print(line, end="", flush=True)
            missed |= ", missed**" in line
            if name in shipped:
                PAGE.write_text(with_row(PAGE.read_text(encoding="utf-8"), line), encoding="utf-8")
    return missed


if __name__ == "__main__":
    sys.exit(main())
