"""Groups that are moved by one order, with no window."""

from types import SimpleNamespace

import pytest

from firefight.board import Hex
from firefight.engine.words import Side
from firefight.files.saves import Save, read_save
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.seat.host import Host
from firefight.seat.seat import Seat
from firefight.seat.table import Table
from tests.support import game_of

FIELD = """
    turns: 20
    map: {size: [30, 9], woods: [2709, 2809, 2909, 2708, 2808, 2908, 3008]}
    options: {hidden: blind, house_rules: [evasive, facing]}
    us:
      units:
        - {id: A1, type: m60a1, hex: 0302, facing: SE}
        - {id: A2, type: m60a1, hex: 0202, facing: SE}
        - {id: F1, type: fireteam, hex: 0304}
    ussr: {units: [{id: T1, type: %s, watch: hold}]}
    orders: [until 1 movement]
"""
HIDING = "rifle_team, hex: 3009"


def seat_at(save, path=None):
    host = Host(save, path, saved=path is not None)
    seat = Seat(Table(host, SimpleNamespace(auto_pass=True), Side.US), Side.US)
    run_on(seat)
    return seat


def run_on(seat):
    """Until the US is asked to move. Every other question is passed."""
    table = seat.table
    while not table.finished and not (table.awaiting and table.game.view().question == MoveTurn(Side.US)):
        table.reel.skip()
        if table.awaiting:
            table.play_order(Pass())
        table.step()


def end_turn(seat):
    turn = seat.own_view.turn
    while seat.own_view.turn == turn:
        seat.give("pass")
        run_on(seat)


def places(seat):
    return [unit.hex for unit in seat.own_view.counters(Side.US)]


def test_a_column_goes_on_over_several_turns_and_ends_one_behind_another():
    seat = seat_at(Save(game_of(FIELD % HIDING)))
    assert seat.march(["A1", "A2"], Hex.parse("1902")) is None
    run_on(seat)
    assert "0302" < places(seat)[0] < "1902"
    for _ in range(5):
        end_turn(seat)
    leader, second, team = places(seat)
    assert (leader, second.distance(leader), team) == ("1902", 1, "0304")
    assert not seat.autopilot.planned


def test_a_formation_keeps_its_shape_at_the_pace_of_the_slowest():
    seat = seat_at(Save(game_of(FIELD % HIDING)))
    seat.march(["A1", "A2", "F1"], Hex.parse("1102"), "formation")
    run_on(seat)
    for _ in range(8):
        tank, _, team = places(seat)
        assert tank.column == team.column
        end_turn(seat)
    assert places(seat) == ["1102", "1002", "1104"]


def test_a_new_contact_pauses_a_march_and_go_takes_it_up():
    seat = seat_at(Save(game_of(FIELD % "mtu, hex: 2709")))
    seat.march(["A1", "A2"], Hex.parse("2607"))
    run_on(seat)
    while "T1" not in seat.own_view.units:
        end_turn(seat)
    stopped = places(seat)
    end_turn(seat)
    assert "paused" in seat.autopilot.news and places(seat) == stopped and seat.autopilot.planned
    seat.go()
    run_on(seat)
    assert places(seat) != stopped


def test_a_march_does_not_drive_unasked_into_a_known_enemys_fire():
    seat = seat_at(Save(game_of((FIELD % "t62, hex: 1605, facing: NW").replace("blind", "none"))))
    seat.march(["A1"], Hex.parse("1902"))
    run_on(seat)
    first = places(seat)
    end_turn(seat)
    assert first[0] != "0302" and places(seat) == first and "known fire" in seat.autopilot.news


def test_plans_and_stop_asking_come_back_from_a_save(tmp_path):
    path = tmp_path / "game.yaml"
    seat = seat_at(Save(game_of(FIELD % HIDING)), path)
    seat.march(["A1", "A2"], Hex.parse("1902"), "formation")
    run_on(seat)
    seat.give("pass")
    table = seat.table
    while not (table.awaiting and table.deciding is Side.US and table.game.view().question.routine):
        table.reel.skip()
        table.play_order(Pass()) if table.awaiting else table.step()
    seat.stop_asking()
    seat.skip_rest()
    table.host.close()
    restored = Host(read_save(path.read_text(), path), saved=False).autopilots[Side.US]
    assert restored == seat.autopilot
    assert restored.running and restored.skipping and restored.waived and len(restored.planned) == 2


@pytest.mark.parametrize("plans", [{"moves": 3}, {"moves": [{"order": "fly", "start": "0101", "aim": "0101"}]}])
def test_damaged_plans_are_dropped_with_a_message(plans):
    autopilot = Host(Save(game_of(FIELD % HIDING), plans={Side.US: plans}), saved=False).autopilots[Side.US]
    assert "damaged" in autopilot.news and not autopilot.planned
