"""Mixed random and computer games. Exits with 1 on any error, hang, broken invariant or unit trapped for good.

python -m benchmarks.soak [--games 2000] [--first 0]     under the house rules, with guest rules in half
python -m benchmarks.soak --guests [--rounds 1]          each guest rule alone, each pair, and all together
"""

import argparse
import faulthandler
import sys
import time
import traceback
from collections import Counter

from firefight.game.faults import faults
from firefight.game.snapshot import position_as_scenario
from firefight.game.verify import first_difference
from tests.properties.guests import ALL_GUESTS, EVERY_MIX, rules_at_work
from tests.properties.soak import PAIRINGS, soak

SECONDS_TO_HANG = 300
GUEST_TURNS = 4


def mix_for(seed: int, always: bool) -> list[str]:
    """Unless ``always``, every other round of the mixes is played with no guest rule."""
    lap, place = divmod(seed, len(EVERY_MIX))
    return EVERY_MIX[place] if always or lap % 2 else []


def play(seed: int, mix: list[str]) -> tuple[int, set[str]]:
    """The number of orders, and the guest rules that had an effect."""
    game = soak(seed, mix, GUEST_TURNS, close=True) if mix else soak(seed)
    if mix:
        assert first_difference(game) is None, "the orders do not play again as they did"
        assert not (found := faults(position_as_scenario(game, len(game.entries) // 2))), found
    return len(game.entries) - 1, rules_at_work(game) & set(mix)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, help="2,000, or with --guests one for each mix in each round")
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--guests", action="store_true", help="give every game a mix of guest rules")
    parser.add_argument("--rounds", type=int, default=1, help="how many times to play each mix")
    arguments = parser.parse_args()
    games = arguments.games or (arguments.rounds * len(EVERY_MIX) if arguments.guests else 2000)
    orders, failed, on, at_work = 0, [], Counter[str](), Counter[str]()
    for seed in range(arguments.first, arguments.first + games):
        mix = mix_for(seed, arguments.guests)
        print(f"seed {seed}", end="\r", flush=True)
        faulthandler.dump_traceback_later(SECONDS_TO_HANG, exit=True)
        try:
            given, used = play(seed, mix)
        except Exception:
            failed.append(seed)
            players = " against ".join(PAIRINGS[seed % len(PAIRINGS)])
            print(f"\nSeed {seed}, {players}, {' '.join(mix)}:\n{traceback.format_exc()}", flush=True)
            continue
        orders += given
        on.update(mix)
        at_work.update(used)
    faulthandler.cancel_dump_traceback_later()
    for rule in filter(on.get, ALL_GUESTS):
        print(f"{rule:16} had an effect in {at_work[rule]} of its {on[rule]} games")
    # A whole round in which a rule did nothing has not tested it.
    idle = [rule for rule in ALL_GUESTS if on[rule] >= len(ALL_GUESTS) and not at_work[rule]]
    print(f"{games:,} games, {orders:,} orders, {time.process_time():.0f} s. Failed: {failed + idle or 'none'}.")
    return bool(failed or idle)


if __name__ == "__main__":
    sys.exit(main())
