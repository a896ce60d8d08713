from pathlib import Path

import pytest

from firefight.files.games import load
from firefight.game.switches import COMPARED
from firefight.training.compare import compare, comparisons, recorded_subjects, subject_of
from tests.support import game_of


def duel(options, phase="fire", orders="[]", more=""):
    return game_of(f"""
        map: {{size: [9, 7]}}
        options: {{hidden: none, {options}}}
        start: {{phase: {phase}}}
        dice: {{first: [1], initiative: [1], attack: [12]}}
        us: {{units: [{{id: W1, type: m60a1, hex: 0507, ammo: 1}}], {more}}}
        ussr: {{units: [{{id: T1, type: t62, hex: 0502, facing: N, watch: 1}}]}}
        orders: {orders}
    """)


@pytest.mark.parametrize(
    ("options", "rule", "on", "off", "in_force"),
    [
        ("house_rules: all", "H4", 10, 9, True),
        ("house_rules: none", "H4", 10, 9, False),
        ("house_rules: none", "H3", 7, 9, False),
        ("house_rules: all", "H1", 10, 10, True),
    ],
)
def test_a_shot_with_and_without_a_rule(options, rule, on, off, in_force):
    game = duel(options)
    before = game.view().units.copy()
    result = compare(subject_of(game, "fire W1 T1"), rule)
    assert (result.on.odds.column, result.off.odds.column, result.in_force) == (on, off, in_force)
    assert result.differs == (on != off) and bool(result.supposing) != in_force
    assert game.view().units == before


@pytest.mark.parametrize(("night", "rule"), [("off", "N4"), ("moonlit", "N"), ("off", "A1")])
def test_halving_changes_the_chances_and_not_the_column(night, rule):
    result = compare(subject_of(duel(f"house_rules: none, night: {night}"), "fire W1 T1"), rule)
    assert (result.on.headline, result.off.headline, result.differs) == ("Column 9, then confirm", "Column 9", True)
    assert (result.on.chances["K"], result.off.chances["K"]) == (13, 26)


def test_one_card_may_be_a_refusal():
    game = duel("house_rules: [facing]", "movement")
    result = comparisons(subject_of(game, "move W1 0406 0306 0205 0105 0104"))[0]
    assert (result.rule, result.on.refused_by, result.off.route.cost) == ("H4", "H4", 5)


def test_a_mined_hexside_shows_on_one_card_only():
    game = duel("house_rules: [hexside_mines]", "movement", more="mines: [0506/0507]")
    result = compare(subject_of(game, "move W1 0506"), "H1")
    assert "still in 0507" in result.on.notes[0] and result.off.notes == ()


def test_a_recorded_move_gives_its_reaction_shot_as_it_was_made():
    game = duel("house_rules: [evasive]", "movement", "[evade W1, pass, move W1 0506 0505]")
    move, shot = recorded_subjects(game, len(game.entries) - 1)
    assert (compare(move, "H3").on.headline, compare(move, "H3").off.headline) == ("2 MP of 4", "2 MP of 5")
    assert (compare(shot, "H3").on.odds.column, compare(shot, "H3").off.odds.column) == (6, 8)


def test_a_recorded_last_shot_is_not_halved_by_its_own_cost():
    (shot,) = recorded_subjects(duel("house_rules: none, ammo: on", orders="[fire W1 T1]"), 1)
    assert not compare(shot, "A").differs


def test_a_whole_saved_game_can_be_compared_without_showing_the_enemys_orders():
    game = load(Path(__file__).parents[2] / "saves/example-river-crossing.yaml")
    subjects = [subject for entry in range(len(game.entries)) for subject in recorded_subjects(game, entry, "us")]
    assert any(one.differs for one in [one for subject in subjects for one in comparisons(subject)])
    movers = [
        subject.view.units[subject.order.actor] for subject in subjects if subject.order.actor and not subject.kind
    ]
    assert {unit.side for unit in movers} == {"us"}


def test_a_guest_rule_is_compared_only_in_a_game_that_has_it():
    game = game_of("""
        map: {size: [9, 7]}
        options: {hidden: none, watch: hold, guest_rules: [firefights]}
        dice: {first: [1]}
        us: {units: [{id: F1, type: fireteam, hex: 0502}]}
        ussr: {units: [{id: R1, type: rifle_team, hex: 0506}]}
        orders: [fire F1 R1]
    """)
    guests = [one for one in comparisons(recorded_subjects(game, 1)[0]) if one.rule[0] == "G"]
    assert [(one.rule, one.on.headline, one.off.headline) for one in guests] == [("G4", "5d8", "Column 5")]


@pytest.mark.parametrize("rule", COMPARED.values(), ids=COMPARED)
@pytest.mark.parametrize(("phase", "order"), [("fire", "fire W1 T1"), ("movement", "move W1 0506")])
def test_any_optional_rule_can_be_compared_though_it_is_off(rule, phase, order):
    result = compare(subject_of(duel("house_rules: none", phase), order), rule.id)
    assert rule.is_on(result.on.view.options) and not rule.is_on(result.off.view.options)
    assert not result.off.refused_by


def test_a_refusal_shows_its_own_places_or_else_those_of_its_order():
    game = duel("house_rules: none", "movement")
    assert compare(subject_of(game, "move W1 0506 0504"), "H1").off.places == ("0506", "0504")
    assert compare(subject_of(game, "evade W1"), "H3").off.places == ("0507",)
