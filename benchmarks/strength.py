"""How often the computer beats the baselines, as Markdown tables. Exits with 1 if a target is missed.

python -m benchmarks.strength [random] [greedy] [levels] [cost] [thinking] [--on even|shipped|BATTLE ...] [--games N]

Each seed is played from both sides. A draw is not a win. Brackets are Wilson's 95% intervals.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from firefight.ai import DEFAULT_LEVEL, LEVELS, player
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side
from firefight.files.folders import battles
from firefight.files.games import new_game, read_scenario
from firefight.simulation.even_fights import even_fight
from firefight.simulation.intervals import proportion
from firefight.simulation.match import Match, play
from firefight.simulation.runner import cores, play_all

# The players were tuned on seeds below 10,000.
FIRST_SEED = 50_000
PARTS = ("random", "greedy", "levels", "cost", "thinking")
EVEN, SHIPPED = "even", "shipped"
LABELS = {EVEN: "even fights", SHIPPED: "all these battles"}
COMPANY = {"columns": 78, "rows": 54, "vehicles": 27}
COMPANY_TURNS = 10
OVER_RANDOM, OVER_GREEDY, OVER_THE_LEVEL_BELOW, MOST_COST = 0.95, 0.85, 0.65, 10

Wins = dict[Side, list[bool]]


def fights(name: str, games: int, first: int = FIRST_SEED) -> Iterator[tuple[Scenario, int]]:
    shipped = None if name == EVEN else read_scenario(name)
    for seed in range(first, first + games):
        yield shipped or even_fight(seed), seed


def share(wins: list[bool]) -> str:
    return f"{sum(wins)}/{len(wins)}, {proportion(sum(wins), len(wins)).text('.0%')}"


def both(wins: Wins) -> list[bool]:
    return wins[Side.US] + wins[Side.USSR]


def contest(level: str, rival: str, names: list[str], games: int, jobs: int) -> dict[str, Wins]:
    """Prints a row for each battle, and returns the wins on even fights and on all the other battles together."""

    def row(label: str, wins: Wins) -> None:
        shares = map(share, (*wins.values(), both(wins)))
        print(f"| {level} | {rival} | {label} | {' | '.join(shares)} |", flush=True)

    totals: dict[str, Wins] = {}
    for name in names:
        seatings = ((level, rival), (rival, level))
        matches = [Match(fight, *seats, seed) for fight, seed in fights(name, games) for seats in seatings]
        played = list(play_all(matches, jobs))
        wins = {side: [game.winner is side for game in played[number::2]] for number, side in enumerate(Side)}
        row(LABELS.get(name) or matches[0].scenario.name, wins)
        total = totals.setdefault(EVEN if name == EVEN else SHIPPED, {side: [] for side in Side})
        for side in Side:
            total[side] += wins[side]
    if sum(name != EVEN for name in names) > 1:
        row(LABELS[SHIPPED], totals[SHIPPED])
    return totals


def cost(names: list[str], games: int) -> list[str]:
    """Processor time for games between two elites over that between two veterans. Returns where it is too much."""
    print("\n| on | games | a veterans' game | an elites' game | ratio |\n|---|---|---|---|---|")
    dear = []
    for name in names:
        spent = dict.fromkeys((LEVELS[-1], DEFAULT_LEVEL), 0.0)
        # The elite goes first, so it pays for the sight lines that both then use.
        for fight, seed in fights(name, games):
            for level in spent:
                start = time.process_time()
                play(Match(fight, level, level, seed))
                spent[level] += (time.process_time() - start) / games
        elite, veteran = spent.values()
        label = LABELS.get(name, f"`{name}`")
        print(f"| {label} | {games} | {veteran:.1f} s | {elite:.1f} s | {elite / veteran:.1f}× |", flush=True)
        if elite > MOST_COST * veteran:
            dear.append(f"cost, {label}")
    return dear


def thinking() -> None:
    """Processor time for each of the top level's decisions, in the first turns of a company's battle."""
    print("\n| units a side | hidden | decisions | mean | longest |\n|---|---|---|---|---|")
    for seed in range(FIRST_SEED, FIRST_SEED + 3):
        scenario = even_fight(seed, **COMPANY)
        game, players, spent = new_game(scenario, seed), {side: player(LEVELS[-1]) for side in Side}, []
        while game.deciding and (view := game.view()).turn <= COMPANY_TURNS:
            start = time.process_time()
            order = players[game.deciding].decide(view).order
            spent.append(time.process_time() - start)
            game.play(order)
        times = f"{1e3 * fmean(spent):.0f} ms | {1e3 * max(spent):.0f} ms"
        print(f"| {len(scenario.us.units)} | `{scenario.options.hidden}` | {len(spent)} | {times} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--on", nargs="+", default=[EVEN, SHIPPED], help="where to meet the baselines")
    parser.add_argument("--games", type=int, default=30, help="for each side of each battle")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    if set(options.parts) - set(PARTS) or min(options.games, options.jobs) < 1:
        parser.error(f"the parts are {', '.join(PARTS)}, and --games and --jobs are at least 1")
    names = [name for on in options.on for name in ([path.stem for path in battles()] if on == SHIPPED else [on])]
    missed, size = [], (options.games, options.jobs)
    if set(options.parts) - {"cost", "thinking"}:
        print("| level | against | on | wins as US | wins as USSR | both |\n|---|---|---|---|---|---|")
    if "random" in options.parts:
        for name, wins in contest(DEFAULT_LEVEL, "random", names, *size).items():
            missed += [f"random, {LABELS[name]}, as {side.label}" for side in Side if fmean(wins[side]) < OVER_RANDOM]
    if "greedy" in options.parts:
        contest(DEFAULT_LEVEL, "greedy", names, *size)
        totals = contest(LEVELS[-1], "greedy", names, *size)
        missed += [f"greedy, {LABELS[name]}" for name, wins in totals.items() if fmean(both(wins)) < OVER_GREEDY]
    if "levels" in options.parts:
        for weaker, stronger in pairwise(LEVELS):
            if fmean(both(contest(stronger, weaker, [EVEN], *size)[EVEN])) < OVER_THE_LEVEL_BELOW:
                missed.append(weaker)
    if "cost" in options.parts:
        missed += cost(names, options.games)
    if "thinking" in options.parts:
        thinking()
    for target in missed:
        print(f"MISSED against {target}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
