"""How often the scripted players beat the computer, as a Markdown table.

python -m benchmarks.opponents [SCRIPT ...] [--level LEVEL] [--on even|shipped|BATTLE ...] [--side SIDE] [--games N]

Two scripts are each written for one side of one battle, and are played only there, on the copy in unchanging/.
With no --on, only they are played.
A draw is not a win. Brackets are Wilson's 95% intervals.
"""

import argparse
from pathlib import Path

from benchmarks.battle_table import facts_of
from benchmarks.scripted import MADE_FOR, SCRIPTS
from benchmarks.strength import FIRST_SEED, SHIPPED, fights, share
from firefight.ai import LEVELS
from firefight.engine.words import Side
from firefight.files.errors import FileError
from firefight.files.folders import battles

UNCHANGING = Path(__file__).parent / "unchanging"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scripts", nargs="*", default=list(SCRIPTS), help=", ".join(SCRIPTS))
    parser.add_argument("--level", choices=LEVELS, default=LEVELS[-1])
    parser.add_argument("--on", nargs="+", default=[])
    parser.add_argument("--side", choices=list(Side), type=Side, help="the script's; by default each in turn")
    parser.add_argument("--games", type=int, default=30, help="for each row")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    options = parser.parse_args()
    if set(options.scripts) - set(SCRIPTS) or options.games < 1:
        parser.error(f"the scripts are {', '.join(SCRIPTS)}, and --games is at least 1")
    names = [name for on in options.on for name in ([path.stem for path in battles()] if on == SHIPPED else [on])]
    rows = [
        (script, name, side)
        for script in options.scripts
        for name, side in ([MADE_FOR[script]] if script in MADE_FOR else [(n, side) for n in names for side in Side])
        if options.side in (None, side) and (name in names or not names)
    ]
    if not rows:
        parser.error("there is nothing to play: name a battle with --on")
    print("| script | as | on | against | the script wins |\n|---|---|---|---|---|")
    for script, name, side in rows:
        try:
            battle = str(UNCHANGING / f"{name}.yaml") if script in MADE_FOR else name
            games = list(fights(battle, options.games, options.seed))
        except FileError as error:
            parser.error(str(error))
        seats = {side: script, side.enemy: options.level}
        wins = [facts_of(scenario, seats, seed).winner is side for scenario, seed in games]
        print(f"| `{script}` | {side.label} | `{name}` | {options.level} | {share(wins)} |", flush=True)


if __name__ == "__main__":
    main()
