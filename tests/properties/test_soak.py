"""A slice of ``benchmarks/soak.py``: each pairing of players once."""

import pytest

from tests.properties.soak import PAIRINGS, soak


@pytest.mark.parametrize("seed", range(0, 13 * len(PAIRINGS), 13))
def test_any_two_players_finish_with_the_invariants_intact(seed):
    soak(seed)
