"""How often the computer beats the baselines, with Wilson intervals. Exits with 1 if a target is missed.

python benchmarks/strength.py [random] [greedy] [levels] [thinking] [--games N] [--jobs N]
"""

import argparse
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from firefight.ai import DEFAULT_LEVEL, LEVELS, player
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side
from firefight.files.folders import battles
from firefight.files.games import new_game, read_scenario
from firefight.simulation.even_fights import even_fight
from firefight.simulation.intervals import proportion
from firefight.simulation.match import Match
from firefight.simulation.runner import cores, play_all

# The players were tuned on seeds below 10,000.
FIRST_SEED = 50_000
EVEN = "even fights"
EVEN_FIGHTS_PER_GAME = 3
"""Even fights are short, so more of them are played."""


def fights(name: str, games: int) -> Iterator[tuple[Scenario, int]]:
    shipped = None if name == EVEN else read_scenario(name)
    for seed in range(FIRST_SEED, FIRST_SEED + games * (1 if shipped else EVEN_FIGHTS_PER_GAME)):
        yield shipped or even_fight(seed), seed


def share(wins: list[bool]) -> str:
    return f"{sum(wins)}/{len(wins)}, {proportion(sum(wins), len(wins)).text('.0%')}"


def contest(level: str, rival: str, names: list[str], games: int, jobs: int) -> dict[tuple[str, Side], list[bool]]:
    """Each seed is played from both sides. A draw is not a win."""
    print(f"\n{level} against {rival}\n\n| battle | as US | as USSR | both |\n|---|---|---|---|")
    wins = {}
    for name in names:
        seatings = ((level, rival), (rival, level))
        played = list(
            play_all([Match(fight, *seats, seed) for fight, seed in fights(name, games) for seats in seatings], jobs)
        )
        for number, side in enumerate(Side):
            wins[name, side] = [game.winner is side for game in played[number::2]]
        row(name, *(wins[name, side] for side in Side))
    if shipped := [name for name in names if name != EVEN]:
        for side in Side:
            wins["shipped", side] = [won for name in shipped for won in wins[name, side]]
        row("all shipped", *(wins["shipped", side] for side in Side))
    return wins


def row(name: str, as_us: list[bool], as_ussr: list[bool]) -> None:
    print(f"| {name} | {share(as_us)} | {share(as_ussr)} | {share(as_us + as_ussr)} |", flush=True)


def thinking() -> None:
    """Processor time for each decision in the first turns of a very large battle."""
    for seed in range(FIRST_SEED, FIRST_SEED + 3):
        scenario = even_fight(seed, columns=79, rows=54, vehicles=60)
        game, players, spent = new_game(scenario, seed), {side: player(LEVELS[-1]) for side in Side}, []
        while game.deciding and (view := game.view()).turn <= 5:
            start = time.process_time()
            order = players[game.deciding].decide(view).order
            spent.append(time.process_time() - start)
            game.play(order)
        size = f"{len(scenario.us.units)} units a side, hidden {scenario.options.hidden}"
        print(f"{size}: {len(spent)} decisions, mean {sum(spent) / len(spent):.3f} s, longest {max(spent):.2f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["random", "greedy", "levels", "thinking"])
    parser.add_argument("--games", type=int, default=30, help="for each side of each shipped battle")
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    names, missed = [EVEN, *(path.stem for path in battles())], []
    if "random" in options.parts:
        wins = contest(DEFAULT_LEVEL, "random", names, options.games, options.jobs)
        missed += [
            f"random, {name}, as {side.label}" for (name, side), won in wins.items() if sum(won) < 0.95 * len(won)
        ]
    if "greedy" in options.parts:
        wins = contest(LEVELS[-1], "greedy", names, options.games, options.jobs)
        both = {name: wins[name, Side.US] + wins[name, Side.USSR] for name in (EVEN, "shipped")}
        missed += [f"greedy, {name}" for name, won in both.items() if sum(won) < 0.7 * len(won)]
    if "levels" in options.parts:
        for weaker, stronger in pairwise(LEVELS):
            contest(stronger, weaker, [EVEN], options.games, options.jobs)
    if "thinking" in options.parts:
        thinking()
    for target in missed:
        print(f"MISSED against {target}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
