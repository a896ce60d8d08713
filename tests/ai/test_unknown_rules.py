"""A rule that the computer has never heard of, and the limit on which of its files may name one."""

import pytest

from firefight import rules
from firefight.ai import player
from firefight.board import Hex
from firefight.engine.orders import Order
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.words import Term
from firefight.rules.base.turn import FireTurn, ready_unit, ready_units
from tests.ai.kit import advice, verb
from tests.rules.kit import battle


class Blast(Order):
    """Attacks every unit in or next to a hex, which lies within 2 of the firer."""

    usage = "blast UNIT HEX"
    unit: str
    hex: Hex

    def __str__(self):
        return f"blast {self.unit} {self.hex}"

    @classmethod
    def candidates(cls, view):
        for unit in ready_units(view, FireTurn):
            yield from (cls(unit.id, hex) for hex in view.board.around(unit.hex, 2) if unit.id == "F")

    def check(self, view):
        ready_unit(view, self.unit, FireTurn)
        return self.preview([(unit.id, unit.hex) for unit in view.counters() if unit.hex.distance(self.hex) <= 1])

    def preview(self, targets, column=10):
        working = {"kind": AttackKind.AIMED, "on_foot": True, "base": Term("rating", column, "X1", "Blast")}
        return tuple(Odds(by=self.unit, target=name, at=hex, column=column, **working) for name, hex in targets)


class WeakBlast(Blast):
    def check(self, view):
        return self.preview([(odds.target, odds.at) for odds in super().check(view)], column=1)


class BlindBlast(Blast):
    def check(self, view):
        return self.preview([(None, self.hex)])[0]


@pytest.fixture
def add_order(monkeypatch):
    def add(kind):
        rule = type("Blasting", (Rule,), {"id": "X1", "title": "Blasting", "orders": (kind,)})
        monkeypatch.setattr(rules, "RULES", (*rules.RULES, rule()))

    return add


def duel(friends=""):
    return battle(f"F fireteam 0505; {friends}", "R rifle_team 0508; Q rifle_team 0508", town="[0508]", watch="ask")


def test_it_uses_an_unknown_attack_that_beats_its_rifles(add_order):
    add_order(Blast)
    assert str(advice(duel()).order) == "blast F 0507"


def test_it_prefers_its_rifles_to_a_weaker_unknown_attack(add_order):
    add_order(WeakBlast)
    assert verb(advice(battle("F fireteam 0505", "R rifle_team 0508", watch="ask")).order) == "fire"


def test_it_spares_its_friends(add_order):
    add_order(Blast)
    assert verb(advice(duel("G mg_team 0507; H fireteam 0506; I fireteam 0506")).order) != "blast"


def test_odds_with_no_target_fall_on_whoever_is_in_the_hex(add_order):
    add_order(BlindBlast)
    game = battle("F fireteam 0505", "R rifle_team 0507; Q rifle_team 0507", town="[0507]", watch="ask")
    assert str(advice(game).order) == "blast F 0507"


def test_the_random_player_draws_an_unknown_order(add_order):
    add_order(Blast)
    view = duel().view()
    assert {"blast", "fire", "area", "pass"} <= {verb(player("random", seed).decide(view).order) for seed in range(100)}
