"""The coach's figures, as Markdown tables. Exits with 1 if a target is missed.

python -m benchmarks.coach [wolf] [planted] [time] [calibration] [--rounds N] [--keep FOLDER]
python -m benchmarks.coach fit [--rounds N] [--keep FOLDER]

A round is each shipped battle once, six even fights, and two battles that can end early. For the chances it
also has six uneven fights. ``fit`` rewrites firefight/coach/weights.py.
Games in the --keep folder are used again, so empty it when the computer changes.
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, median

import numpy as np

from benchmarks.coach_blunders import KINDS, planted
from benchmarks.coach_games import EVEN, fights, game_of
from firefight.coach import weights
from firefight.coach.fortunes import fortunes
from firefight.coach.outlook import MEASURES, Outlook
from firefight.coach.review import MOST_LISTED, reviewed
from firefight.engine.words import Side
from firefight.files.games import read_scenario
from firefight.simulation.intervals import proportion
from firefight.simulation.match import Match, play

# The review was tuned on seeds below 1,000 and on blunders from 80,000, and
# the chances are fitted on those from 1,000.
FITTING_SEED = 1_000
FIRST_SEED = 80_000
PLANTING_SEED = 90_000
ROUNDS = {"wolf": 1, "planted": 2, "time": 3, "calibration": 3, "fit": 5}
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)
RIDGE = 0.3


def wolf(rounds: int, keep: Path | None) -> bool:
    print("| player, against a veteran | games | with no mistake | mean cost listed | mean cost of all found |")
    print("|---|---|---|---|---|")
    costs = {}
    for name in ("elite", "random"):
        found = []
        for battle, seed, number in fights(FIRST_SEED, rounds):
            side = list(Side)[(seed if battle == EVEN else number) % 2]
            game = game_of(battle, seed, *(name if each is side else "veteran" for each in Side), keep)
            found.append([mistake.cost for mistake in reviewed(game, side).mistakes])
        costs[name] = fmean(sum(one[:MOST_LISTED]) for one in found), fmean(map(sum, found))
        print(
            f"| `{name}` | {len(found)} | {found.count([])} | {costs[name][0]:.2f} | {costs[name][1]:.2f} |", flush=True
        )
    ratios = [elite / random for elite, random in zip(costs["elite"], costs["random"], strict=True)]
    print(f"| elite's share, to be under 10% | | | {ratios[0]:.1%} | {ratios[1]:.1%} |\n")
    return max(ratios) < 0.1


def blunders(rounds: int, keep: Path | None) -> bool:
    ranks = {kind: [] for kind in KINDS}
    for battle, seed, number in fights(PLANTING_SEED, rounds):
        side = list(Side)[(seed if battle == EVEN else number) % 2]
        game = game_of(battle, seed, *("elite" if each is side else "veteran" for each in Side), keep)
        if plant := planted(game, side, Random(f"{battle} {seed}")):
            listed = [mistake.decision.order for mistake in reviewed(plant.game, side).mistakes[:MOST_LISTED]]
            ranks[plant.kind].append(listed.index(plant.order) if plant.order in listed else None)
            print(f"{battle} {seed}, {plant.kind}: order {plant.order} among {listed}", file=sys.stderr)
    ranks["all, to be 90%"] = every = [rank for found in ranks.values() for rank in found]
    print("| planted blunder | games | listed | comes first |\n|---|---|---|---|")
    for kind, found in ranks.items():
        if found:
            first = f"{found.count(0)}, {proportion(found.count(0), len(found)).text('.0%')}"
            print(f"| {kind} | {len(found)} | {len(found) - found.count(None)} | {first} |")
    print(flush=True)
    return every.count(0) >= 0.9 * len(every)


def timing(rounds: int, keep: Path | None) -> bool:
    scenario, games, reviews = read_scenario("river-crossing"), [], []
    for seed in range(FIRST_SEED, FIRST_SEED + rounds):
        start = time.process_time()
        play(Match(scenario, "veteran", "veteran", seed))
        games.append(time.process_time() - start)
        game, spent = game_of("river-crossing", seed, "veteran", "veteran", keep), []
        for side in Side:
            start = time.process_time()
            reviewed(game, side)
            spent.append(time.process_time() - start)
        reviews.append(max(spent))
    worst = max(review / game for review, game in zip(reviews, games, strict=True))
    print("| Crossing at Aufeld | a veteran game | the slower side's review | worst ratio, to be under 20 |")
    print(f"|---|---|---|---|\n| {rounds} games | {median(games):.1f} s | {median(reviews):.1f} s | {worst:.1f} |\n")
    return worst <= 20


def _won(game) -> float:
    return 0.5 if game.outcome.winner is None else float(game.outcome.winner is Side.US)


def _turn_starts(turns: list[int]) -> list[int]:
    """The first position of each turn, short of the game's end."""
    return [at for at in range(len(turns) - 1) if not at or turns[at] != turns[at - 1]]


def calibration(rounds: int, keep: Path | None) -> bool:
    rows, luck = [], []
    for number, (battle, seed, _) in enumerate(fights(FIRST_SEED, rounds, uneven=True)):
        game = game_of(battle, seed, "veteran", "veteran", keep)
        line = fortunes(game)
        rows += [(number, line[at].chance, _won(game)) for at in _turn_starts([point.turn for point in line])]
        luck.append(line[-1].luck)
    games, said, won = np.array(rows).T
    print("| the US's chance as a turn begins | positions | games | mean chance given | the US won | 95% interval |")
    print("|---|---|---|---|---|---|")
    bands, draws, error = np.digitize(said, BANDS[1:-1]), np.random.default_rng(0), 0.0
    for band in np.unique(bands):
        inside = bands == band
        # A game's turns share its result, so it is games that are drawn again.
        each = np.array(
            [(won[inside & (games == one)].sum(), (inside & (games == one)).sum()) for one in set(games[inside])]
        )
        drawn = each[draws.integers(len(each), size=(2000, len(each)))].sum(axis=1)
        low, high = np.percentile(drawn[:, 0] / drawn[:, 1], [2.5, 97.5])
        error += abs(said[inside].sum() - won[inside].sum()) / len(said)
        figures = f"{said[inside].mean():.0%} | {won[inside].mean():.0%} | {low:.0%} to {high:.0%}"
        print(f"| {BANDS[band]:.0%} to {BANDS[band + 1]:.0%} | {inside.sum()} | {len(each)} | {figures} |")
    brier, blind = ((said - won) ** 2).mean(), ((0.5 - won) ** 2).mean()
    print(f"\nOver {len(luck)} games the mean gap is {100 * error:.1f} points.")
    print(f"The Brier score is {brier:.3f}, against {blind:.3f} for always saying 50%.")
    print(f"A game's luck averages {100 * fmean(luck):+.1f} ± {196 * np.std(luck) / len(luck) ** 0.5:.1f} points.\n")
    return True


def fit(rounds: int, keep: Path | None) -> bool:
    """Logistic regression by Newton's method, in which each game weighs the same."""
    rows, results, shares = [], [], []
    for battle, seed, _ in fights(FITTING_SEED, rounds, uneven=True):
        game = game_of(battle, seed, "veteran", "veteran", keep)
        state, before = game.opening.copy(), len(rows)
        outlook = Outlook(state)
        for number, entry in enumerate(game.entries[:-1]):
            for event in entry.events:
                event.apply(state)
            if number % 4 == 0:
                outlook.follow(state)
                rows.append(outlook.measures())
        results += [_won(game)] * (count := len(rows) - before)
        shares += [1 / count] * count
    x, y, share, fitted = np.array(rows), np.array(results), np.array(shares), np.zeros(len(MEASURES))
    for _ in range(25):
        chance = 1 / (1 + np.exp(-x @ fitted))
        slope = x.T @ (share * (y - chance)) - RIDGE * fitted
        fitted += np.linalg.solve((x.T * share * chance * (1 - chance)) @ x + RIDGE * np.eye(len(fitted)), slope)
    lines = "".join(f'    "{name}": {weight:.2f},\n' for name, weight in zip(MEASURES, fitted, strict=True))
    Path(weights.__file__).write_text(f'"""{weights.__doc__}"""\n\nWEIGHTS = {{\n{lines}}}\n', encoding="utf-8")
    print(
        f"Fitted on {share.sum():.0f} games, with a Brier score of {np.average((chance - y) ** 2, weights=share):.3f}."
    )
    return True


PARTS = {"wolf": wolf, "planted": blunders, "time": timing, "calibration": calibration, "fit": fit}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(PARTS)[:-1])
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    if set(options.parts) - set(PARTS) or ("fit" in options.parts and len(options.parts) > 1):
        parser.error(f"the parts are {', '.join(PARTS)}, and fit is run alone")
    if options.rounds is not None and options.rounds < 1:
        parser.error("--rounds is at least 1")
    missed = [part for part in options.parts if not PARTS[part](options.rounds or ROUNDS[part], options.keep)]
    for part in missed:
        print(f"MISSED: {part}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
