"""A slice of ``benchmarks/soak.py``: each pairing of players once, and the checks that the soak rests on."""

from math import comb

import pytest

from firefight.engine.needs import is_used
from firefight.rules import GUEST_RULES
from firefight.rules.guest.firefights.teams import PinsLifted
from firefight.rules.schema import DECLARED
from tests.properties.battles import random_battle
from tests.properties.guests import ALL_GUESTS, EVERY_MIX
from tests.properties.soak import PAIRINGS, soak
from tests.properties.trapped import trapped
from tests.rules.kit import battle


@pytest.mark.parametrize("seed", range(0, 13 * len(PAIRINGS), 13))
def test_any_two_players_finish_with_the_invariants_intact(seed):
    soak(seed)


def test_the_mixes_are_each_rule_each_pair_and_all():
    assert len(set(map(frozenset, EVERY_MIX))) == len(GUEST_RULES) + comb(len(GUEST_RULES), 2) + 1


def test_the_random_battles_use_every_key_that_a_guest_rule_offers():
    used = set()
    for seed in range(4):
        plan = random_battle(seed, {"house_rules": [], "guest_rules": ALL_GUESTS}, close=True)
        parts = [plan.map, plan.start, plan.options, plan.us, plan.ussr, *plan.us.units, *plan.ussr.units]
        used |= {need.setting for part in parts for need in part.declared if is_used(need, part)}
    offered = [need.setting for need in DECLARED if need.is_guest and need.setting.label]
    of_a_battle = [setting for setting in offered if any(isinstance(part, setting.part) for part in parts)]
    assert [setting.key for setting in of_a_battle if setting not in used] == []


def test_a_pin_that_never_lifts_is_caught_as_a_trap(monkeypatch):
    dice = {"firepower": [8, 1, 1, 1, 1], "saves": [9], "morale": [1]}
    game = battle("F fireteam 0502", "R rifle_team 0504", "fire F R", guest_rules="firefights", **dice)
    assert trapped(game.state) == []
    monkeypatch.setattr(PinsLifted, "apply", lambda event, state: None)
    assert trapped(game.state) == ["R"]


def test_a_vehicle_with_no_way_out_is_caught_with_its_passengers_free():
    game = battle("P m113 0101; F fireteam in=P", "T t62 0909", rivers="[0101/0102, 0101/0201]")
    assert trapped(game.state) == ["P"]
