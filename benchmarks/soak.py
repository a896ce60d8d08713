"""Mixed random and computer games under all options. Exits with 1 on any error, hang or broken invariant.

python -m benchmarks.soak [--games 2000] [--first 0]
"""

import argparse
import faulthandler
import sys
import time
import traceback

from tests.properties.guests import ALL_GUESTS, EACH_AND_ALL
from tests.properties.soak import PAIRINGS, soak

SECONDS_TO_HANG = 120


def guests_for(seed: int) -> list[str]:
    """Of every 17 games, 7 have no guest rule, 7 have one each, and 3 have all."""
    return [*[[]] * 7, *EACH_AND_ALL, ALL_GUESTS, ALL_GUESTS][seed % 17]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()
    orders, failed = 0, []
    for seed in range(arguments.first, arguments.first + arguments.games):
        print(f"seed {seed}", end="\r", flush=True)
        faulthandler.dump_traceback_later(SECONDS_TO_HANG, exit=True)
        try:
            orders += len(soak(seed, guests_for(seed)).entries) - 1
        except Exception:
            failed.append(seed)
            print(f"\nSeed {seed}, {' against '.join(PAIRINGS[seed % len(PAIRINGS)])}:\n{traceback.format_exc()}")
    faulthandler.cancel_dump_traceback_later()
    print(f"{arguments.games:,} games, {orders:,} orders, {time.process_time():.0f} s. Failed: {failed or 'none'}.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
