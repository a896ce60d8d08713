"""The same seed and orders give the same game in any process."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from firefight.files.saves import Save, save_bytes
from tests.properties.battles import decisions, random_game


def fingerprint(seed):
    """The save, the logs and some lists of legal orders."""
    game, dice = random_game(seed, turns=3)
    listed = [game.legal_orders() for number, _ in enumerate(decisions(game, dice)) if number % 25 == 0]
    logs = [game.log(audience) for audience in ("us", "ussr", "both")]
    return sha256(save_bytes(Save(game)) + repr((listed, logs)).encode()).hexdigest()


def test_the_order_of_sets_never_reaches_a_result():
    script = f"from {__name__} import fingerprint; print(fingerprint(1), fingerprint(5))"
    here = [fingerprint(1), fingerprint(5)]
    assert here[0] != here[1]
    for hash_seed in ("1", "2"):
        there = subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        assert there.decode().split() == here
