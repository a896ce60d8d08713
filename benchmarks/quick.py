"""How fair quick battles are: one game on each of many generated maps. The default level plays both sides.

python benchmarks/quick.py [--strength patrol|platoon|company] [--games N] [--seed N] [--jobs N]
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from firefight.ai import DEFAULT_LEVEL
from firefight.design.country import Country, generate_map
from firefight.design.quick import Strength, quick_battle
from firefight.engine.words import Side
from firefight.simulation.intervals import mean
from firefight.simulation.match import Match
from firefight.simulation.runner import cores, play_all
from firefight.simulation.summary import summarise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strength", type=Strength, default=Strength.PLATOON)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=50_000)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    matches = (
        Match(quick_battle(seed, generate_map(seed, Country()), options.strength), DEFAULT_LEVEL, DEFAULT_LEVEL, seed)
        for seed in range(options.seed, options.seed + options.games)
    )
    games = list(play_all(matches, options.jobs))
    shares = summarise(games).shares
    print(
        f"{options.strength}, {len(games)} maps:",
        ", ".join(f"{who} {share.text('.0%')}" for who, share in shares.items()),
    )
    print("US lead in points:", mean([game.points[Side.US] - game.points[Side.USSR] for game in games]).text("+.1f"))
    print("Units lost in a game:", mean([sum(game.losses.values()) for game in games]).text(".1f"))


if __name__ == "__main__":
    main()
