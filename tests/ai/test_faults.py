"""Faults that a player should never see: own shells, a search given up, bridges wasted, known mines, a lost move."""

import pytest

import firefight
from firefight.ai import player
from tests.ai.faults import POSITIONS, fault
from tests.ai.kit import advice, orders, play, verb
from tests.ai.test_tactics import FAR_TEAM, battle, objective, units

QUICK = [
    "listed shells",
    "shells already called",
    "behind a wood",
    "a town that looks dangerous",
    "an objective between rivers",
    "a mined bridge",
    "two mined bridges",
    "beyond a river",
    "a long way round",
    "no time to clear",
    "nobody to clear",
]


@pytest.mark.parametrize("name", QUICK)
def test_it_does_not_commit_the_fault(name):
    assert name in POSITIONS
    assert not fault(name, "veteran", seed=1)


@pytest.mark.parametrize(("post", "order"), [("1204", "cancel HOW"), ("0204", "pass")])
def test_it_cancels_shells_that_may_scatter_onto_a_friend(post, order):
    guns = ", batteries: [{id: HOW, type: howitzer, missions: {he: 0, smoke: 0, mines: 0}, "
    guns += "pending: {kind: he, hex: 1504, due: 2, listed: no}}]"
    game = battle(units(f"F1 fireteam {post}") + guns, FAR_TEAM, phase="artillery", options="house_rules: []")
    assert str(advice(game).order) == order


def test_the_elite_never_passes_with_a_move_still_to_make():
    game = battle(
        units("A1 m60a1 0204 SE"),
        units("T1 t62 2004 NW", "T2 t62 2005 NW"),
        "size: [20, 7], woods: [1201-1207]",
        objective("0804") + "\norders: [move T1 1904]",
        options="house_rules: [facing]",
        phase="movement",
        first=6,
    )
    assert verb(advice(game, "elite").order) == "move"


def test_the_elite_marks_time_with_an_idle_unit_before_it_runs_a_risk(monkeypatch):
    game = battle(
        units("A1 m60a1 0407 SE", "L1 avlb 0101 SE"),
        units("T1 t62 2006 NW", "T2 t62 2007 NW"),
        "size: [20, 7], woods: [0201-0304]",
        objective("0807") + "\norders: [move T1 1906]",
        options="house_rules: [facing]",
        phase="movement",
        turns=1,
        first=6,
    )
    while game.view().question.interrupts:
        game.play("pass")
    assert advice(game, "elite").order.actor == "L1"
    monkeypatch.setattr("firefight.ai.lookahead.scope.LARGEST_MAP", 0)
    assert advice(game, "elite").why == "L1 marks time, so that the enemy must move before A1."
    assert advice(game, "veteran").order.actor == "A1"


def test_a_dummy_goes_with_the_attack_and_is_not_found_out():
    game = battle(
        "units: [{id: A1, type: m60a1, hex: 0204}, {id: X1, type: dummy, hex: 0202, moves_as: vehicle}]",
        FAR_TEAM,
        "size: [20, 7], woods: [1801-1907]",
        objective("1504"),
        hidden="face_down",
    )
    assert "X1" in [move.actor for move in orders(play(game), "move")]
    assert game.state.units["X1"].on_map
    assert game.state.units["X1"].hex.distance(game.state.units["A1"].hex) <= 3


def cripple(extra="status: [firepower_kill]", hidden="face_down", lead=20, turns=6):
    return battle(
        units(f"A1 m60a1 0204 SE {extra}" if extra else "A1 m60a1 0204 SE"),
        f"points: {lead}, " + units("T1 t62 1504 NW"),
        more=objective("1004", "ussr"),
        hidden=hidden,
        turns=turns,
    )


@pytest.mark.parametrize(
    ("changes", "concedes"),
    [
        ({}, True),
        ({"lead": 8}, False),  # taking the objective would draw
        ({"lead": 9}, True),
        ({"turns": 1}, False),
        ({"extra": ""}, False),  # it has a gun, and cannot know what there is to destroy
        ({"extra": "", "lead": 40, "turns": 3}, True),  # it has too few shots left, whatever there is
        ({"extra": "", "hidden": "none", "lead": 12}, True),
        ({"extra": "", "hidden": "open", "lead": 11}, False),
        ({"extra": "", "hidden": "open", "lead": 12}, True),
    ],
)
def test_it_concedes_only_what_it_cannot_even_draw(changes, concedes):
    game = cripple(**changes)
    assert (verb(firefight.player("veteran").decide(game.view()).order) == "concede") == concedes


def test_a_hint_or_a_simulation_never_concedes():
    assert verb(player("elite").decide(cripple().view()).order) != "concede"
