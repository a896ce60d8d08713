"""The roster, the cards and the log, as any front end gets them."""

import pytest

from firefight.board import Hex
from firefight.engine.tables import MissionKind
from firefight.engine.words import Audience, Side
from firefight.seat import explain
from firefight.seat.artillery import callable_hexes
from firefight.seat.log import brief, last_seen
from firefight.seat.roster import roster
from tests.support import game_of

GAPS = """
    map:
      size: [14, 12]
      woods: [0501, 0502, 0504, 0506, 0508, 0509]
      roads: [[0401, 0402, 0403, 0404, 0405, 0406, 0407, 0408, 0409]]
    options: {house_rules: none, hidden: %s}
    start: {phase: movement}
    dice: {first: [1]}
    us: {units: [{id: A1, type: m60a1, hex: 0401, watch: hold}, {id: A2, type: m60a1, hex: 0101, watch: hold}]}
    ussr: {units: [{id: T1, type: t62, hex: 0805, watch: hold}]}
"""
PAST_THE_GAPS = "move A1 0402 0403 0404 0405 0406 0407 0408 0409"


@pytest.mark.parametrize("hidden", ["open", "face_down", "blind"])
@pytest.mark.parametrize("audience", ["us", "ussr", "umpire"])
def test_a_move_past_gaps_in_a_wood_is_one_line_that_keeps_what_was_spotted(hidden, audience):
    game = game_of(GAPS % hidden, 1)
    game.play(PAST_THE_GAPS)
    (move,) = [line for line in game.log(audience) if line.cue and line.cue.kind != "die"]
    assert sum(part.cue.kind == "spotted" for part in move.parts) > 1
    assert move.text.count("moves to") == 1
    assert move.text.count("A1 (M60A1 tank) is spotted" if audience == "ussr" else "T1 (T-62 tank) is spotted") == 1


def test_a_mover_that_is_found_again_at_its_last_step_is_named():
    game = game_of(GAPS.replace("0401, watch", "0405, watch") % "face_down", 1)
    game.play("move A1 0406 0407")
    assert game.log("ussr")[-1].text.endswith("A1 (M60A1 tank) is spotted in 0407.")


def test_a_folded_move_keeps_the_last_seen_mark_and_the_next_move_has_its_own_line():
    game = game_of(GAPS % "blind", 1)
    for order in (PAST_THE_GAPS, "pass", "move A2 0102"):
        game.play(order)
    assert list(last_seen(game.view("us"), game.log("us"))) == [Hex.parse("0805")]
    assert [line.text[:16] for line in game.log("us") if "moves" in line.text] == [
        "A1 moves to 0409",
        "A2 moves to 0102",
    ]


FORCE = """
    map: {size: [14, 10], woods: [0701-0710]}
    options: {house_rules: [facing], hidden: open}
    start: {phase: %s}
    dice: {first: [1]}
    us:
      units:
        - {id: A1, type: m60a1, hex: 0305}
        - {id: P1, type: m113, hex: 0304}
        - {id: R1, type: mg_team, in: P1}
        - {id: A3, type: m60a1, hex: 0101, arrives: 3}
        - {id: A4, type: m60a1, hex: 0309}
      batteries: [{id: HOW, type: howitzer, planned: [1201]}]
    ussr: {units: [{id: T1, type: t62, hex: 0405, facing: NE, watch: hold}, {id: T2, type: t62, hex: 1205}]}
"""


def test_the_roster_says_who_can_act_who_rides_and_who_is_due():
    game = game_of(FORCE % "movement", 1)
    game.play("move A4 0308")
    groups = roster(game.view("us"), Side.US)
    assert {group: [(row.unit, row.status) for row in rows] for group, rows in groups.items()} == {
        "Can act": [("A1", ""), ("P1", "carries R1")],
        "Done": [("A4", "has moved")],
        "Passengers": [("R1", "aboard P1")],
        "Reinforcements": [("A3", "turn 3, at 0101")],
    }


@pytest.mark.parametrize(("phase", "group"), [("fire", "Can act"), ("movement", "Done")])
def test_a_suppressed_unit_is_done_once_the_firing_is_over(phase, group):
    view = game_of((FORCE % phase).replace("hex: 0309", "hex: 0309, status: [suppressed]"), 1).view("us")
    assert "A4" in [row.unit for row in roster(view, Side.US)[group]]


def test_an_open_counters_card_says_whether_it_is_spotted_with_its_mp_and_ratings():
    view = game_of(FORCE % "fire", 1).view("us")
    near, far = (explain.unit_card(view, view.units[unit]) for unit in ("T1", "T2"))
    assert (near.notes[0].text[:7], far.notes[0].text[:11]) == ("Spotted", "Not spotted")
    assert near.subtitle.endswith(f"{view.tables.profile(False).movement.points:g}\xa0MP")
    head, _, at_a_tank, *_ = near.table
    bands = view.tables.weapons[view.units["T1"].type.weapons[0]].tank
    assert at_a_tank[0] == "at a tank"
    assert {(str(reach), str(rating)) for reach, rating in bands.items()} <= set(zip(head, at_a_tank, strict=True))


def test_a_capped_shot_adds_up_and_its_chances_are_named():
    game = game_of(FORCE % "fire", 1)
    card = explain.odds_card(game.view("us"), game.preview("fire A1 T1"))
    *terms, column = card.rows
    assert terms[-1].label == "Capped at column 10"
    assert sum(int(row.value.replace("−", "-")) for row in terms) == int(column.value) == 10
    assert card.subtitle == "83% kill · 97% any effect"


def test_artillery_may_be_called_on_listed_targets_and_on_what_is_seen():
    ground = callable_hexes(game_of(FORCE % "artillery", 1).view("us"), "HOW", MissionKind.HE)
    assert {Hex.parse("1201"), Hex.parse("0605")} <= ground and Hex.parse("1202") not in ground


GLIMPSE = """
    map: {size: [12, 6], woods: [0301, 0302, 0304, 0305, 0306]}
    options: {hidden: %s, house_rules: [], watch: hold}
    dice: {first: [1, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0201}]}
    ussr: {units: [{id: T1, type: t62, hex: 0903}]}
    orders: [until 1 movement, move A1 %s]
"""


def test_with_open_counters_a_move_names_only_the_sightings_that_last():
    def told(hidden, path):
        game = game_of(GLIMPSE % (hidden, path))
        line = next(line for line in game.log(Audience.US) if line.text.startswith("A1 moves"))
        return brief(game.view(Side.US), line)

    assert told("open", "0202 0203") == "A1 moves to 0203. Spotted: A1, T1."
    assert told("open", "0202 0203 0204 0205") == "A1 moves to 0205."
    assert "T1 (T-62 tank) is spotted in 0903, then lost" in told("blind", "0202 0203 0204 0205")
