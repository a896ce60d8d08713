"""Questions a turn beyond the activations themselves: python -m benchmarks.prompts"""

import os
import tempfile
from statistics import mean

from tests.client.prompts import prompts_a_turn

BATTLE, GAMES = "river-crossing", 20

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FIREFIGHT_HOME"] = folder
        literal, client = zip(*(prompts_a_turn(BATTLE, seed) for seed in range(GAMES)), strict=True)
    print(f"{BATTLE}, {GAMES} games")
    print(f"taken literally: {mean(literal):.1f} a turn (worst game {max(literal):.1f})")
    print(f"in the client:   {mean(client):.1f} a turn (worst game {max(client):.1f})")
