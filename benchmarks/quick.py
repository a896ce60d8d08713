"""How fair quick battles are: one game on each of many generated maps. The default level plays both sides.

python benchmarks/quick.py [--kind meeting|attack|crossing] [--strength patrol|platoon|company] [--night SKY]
                           [--water none|streams|river] [--games N] [--seed N] [--jobs N]

The seed chooses the river's course, and the sides attack in turn.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from msgspec import structs

from firefight.ai import DEFAULT_LEVEL
from firefight.design.country import Country, Course, Water, generate_map
from firefight.design.quick import Kind, Strength, Terms, quick_battle
from firefight.engine.scenario import Darkness
from firefight.engine.words import SIDES, Side
from firefight.files.scenarios import shipped_ruleset
from firefight.rules.schema import Options
from firefight.simulation.intervals import mean, proportion
from firefight.simulation.match import Match
from firefight.simulation.runner import cores, play_all


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kind", type=Kind, default=Kind.MEETING)
    parser.add_argument("--strength", type=Strength, default=Strength.PLATOON)
    parser.add_argument("--night", type=Darkness, default=Darkness.OFF)
    parser.add_argument("--water", type=Water, default=Water.RIVER)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=50_000)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    rules = structs.replace(shipped_ruleset(), options=Options(night=options.night))

    def match(seed: int) -> Match:
        plan = generate_map(seed, Country(water=options.water, course=Course.ANY))
        battle = quick_battle(seed, plan, options.strength, Terms(options.kind, SIDES[seed % 2]), rules)
        return Match(battle, DEFAULT_LEVEL, DEFAULT_LEVEL, seed)

    games = list(play_all(map(match, range(options.seed, options.seed + options.games)), options.jobs))
    print(f"{options.kind}, {options.strength}, night {options.night}, {options.water}: {len(games)} maps")
    followed = {"US": [(game, Side.US) for game in games]}
    if options.kind is not Kind.MEETING:
        followed = {"attacker": [(game, SIDES[game.seed % 2]) for game in games]}
        followed |= {
            f"{who.label} attacking": [pair for pair in followed["attacker"] if pair[1] is who] for who in Side
        }
    for name, pairs in followed.items():
        won, lost = (sum(game.winner is (side.enemy if loss else side) for game, side in pairs) for loss in (0, 1))
        lead = mean([game.points[side] - game.points[side.enemy] for game, side in pairs])
        shares = (proportion(count, len(pairs)).text(".0%") for count in (won, lost))
        print("  {}: wins {}, loses {}, leads by {}".format(name, *shares, lead.text("+.1f")))
    print("  units lost in a game:", mean([sum(game.losses.values()) for game in games]).text(".1f"))


if __name__ == "__main__":
    main()
