"""The intervals, against values that can be looked up or worked by hand."""

import pytest

from firefight.simulation.intervals import mean, paired_difference, proportion, ratio


def near(*values):
    return pytest.approx(values, abs=2e-3)


def test_wilson():
    assert proportion(81, 263) == near(0.308, 0.2553, 0.3662)
    assert proportion(0, 20) == near(0, 0, 0.1611)
    assert proportion(20, 20) == near(1, 0.8389, 1)


def test_student():
    assert mean([1, 3]) == near(2, 2 - 12.706, 2 + 12.706)
    assert mean([0, 0, 0, 0, 0, 6]) == pytest.approx((1, 1 - 2.571, 1 + 2.571), abs=5e-3)
    assert mean([4]) == (4, None, None)


def test_only_pairs_that_differ_move_a_paired_difference():
    pairs = [(True, False)] * 9 + [(False, True)] * 1 + [(True, True)] * 50 + [(False, False)] * 38
    assert paired_difference(pairs) == near(8 / 98, 0.08 - 0.066, 0.08 + 0.066)


def test_a_few_pairs_that_agree_do_not_prove_that_nothing_changes():
    assert paired_difference([(True, True)] * 8) == near(0, -0.277, 0.277)


def test_a_ratio_counts_games_and_not_moves():
    value, low, high = ratio([(100, 100), (0, 100)] * 5)
    assert (value, low, high) == near(0.5, 0.5 - 0.377, 0.5 + 0.377)
    assert ratio([(0, 0)]) == (0, None, None)
