"""Setting a club rule or a ruleset against the battle's own rules."""

import json

import pytest

from firefight.cli import main
from firefight.game.game import Game, read_order
from firefight.simulation.comparison import Comparison
from firefight.simulation.influence import Influence
from firefight.simulation.match import Played
from firefight.simulation.summary import report_on
from firefight.simulation.wording import answer
from tests.rules.kit import scenario

DUEL = """\
turns: 2
map: {size: [3, 12], woods: [0211]}
options: {hidden: none}
us: {units: [{id: A, type: m60a1, hex: 0201, facing: S}]}
ussr: {units: [{id: T, type: t62, hex: 0211}]}
club_rules:
  - {id: C1, name: Hull down, when: {target: {terrain: woods}}, shift: -2}
  - {id: C2, name: Street fighting, when: {target: {terrain: town}}, shift: -2}
  - {id: C3, name: Truce, when: {firer: {side: ussr}}, forbid: fire}
"""


@pytest.fixture
def compare(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "duel.yaml").write_text(DUEL)

    def run(*arguments):
        players = ["--us", "greedy", "--ussr", "greedy"]
        assert (
            main(["simulate", "duel.yaml", *players, "--games=3", "--jobs=1", "--json", "--compare", *arguments]) == 0
        )
        return json.loads(capsys.readouterr().out)["compare"]

    return run


def test_a_club_rule_is_counted_only_where_it_holds(compare):
    assert compare("c1")["answer"].startswith("Hull down (C1) came into play in 3 of 3 pairs of games")
    assert "never came into play" in compare("C2")["answer"]


def test_a_prohibition_is_counted_in_the_games_without_it(compare):
    record = compare("truce")
    assert record["in_play"]["barred"]["value"] > 0
    assert record["on"]["losses"]["us"]["value"] == 0


def test_a_ruleset_is_set_against_the_battle_s_own_rules(compare, tmp_path):
    (tmp_path / "thin.yaml").write_text("name: Thin woods\ntables: {vehicle: {cover: {woods: 0}}}")
    record = compare("thin.yaml")
    assert record["answer"].startswith("The ruleset Thin woods, against the battle's own rules, came into play in 3")


@pytest.mark.parametrize(
    ("other", "counts"),
    [
        ({}, (0, 0)),
        ({"tables": "{shifts: {moving: -3}}"}, (1, 0)),
        ({"tables": "{vehicle: {movement: {points: 1}}}"}, (2, 1)),
        ({"unit_types": "{t62: {weapons: [mg]}}"}, (1, 0)),
    ],
)
def test_each_order_is_tried_under_the_other_rules(other, counts):
    units = "A m60a1 0502; B m60a1 2001", "T t62 0512 watch=1"
    game = Game(scenario(*units, phase="movement"))
    influence = Influence(game, scenario(*units, phase="movement", **other))
    for order in ("move A 0503 0504", "pass", "move B 2002"):
        influence.play(read_order(order, game.view()))
    assert (influence.swayed, influence.barred) == counts


def sentence(pairs):
    def game(winner, us_lost):
        return Played(1, winner, {"us": 0, "ussr": 0}, {"us": us_lost, "ussr": 2}, 5, 9, 0, 0, swayed_orders=2)

    played = [each for number in range(pairs) for each in (game(None, 3 + number % 2), game(None, 1))]
    return answer(report_on("", "", "", pairs, played, Comparison("C1", "Mud (C1)", scenario(), scenario())))


def test_the_answer_claims_only_what_enough_games_bear_out():
    assert "US losses by +2.5 units (+2.1 to +2.9)" in sentence(10)
    assert sentence(10).endswith("The change in US losses is unlikely to be chance; the rest could be.")
    assert sentence(8).endswith("too few to tell that from chance.")
