"""Groups that are moved by one order, with no window."""

from types import SimpleNamespace

import pytest

from firefight.board import Hex
from firefight.engine.words import Side
from firefight.files.saves import Save, read_save
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.turn import MoveTurn, Pass
from firefight.seat.host import Host
from firefight.seat.marches import Router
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


def test_a_group_is_sent_to_the_places_that_were_shown_in_whatever_order_it_was_picked():
    seat = seat_at(Save(game_of((FIELD % HIDING).replace("0202", "0303"))))
    shown = Router(seat.view).plans(["A2", "A1"], Hex.parse("1902"), "column")
    seat.march(["A2", "A1"], Hex.parse("1902"))
    assert len(shown) == 2 and seat.autopilot.planned == shown


def test_a_column_is_led_by_the_unit_with_the_shortest_way():
    bank = ", ".join(f"03{row:02}/04{other:02}" for row in range(1, 9) for other in (row - 1, row) if other)
    field = (FIELD % HIDING).replace("woods:", f"rivers: [{bank}], woods:").replace("0202", "0208")
    plans = Router(seat_at(Save(game_of(field))).view).plans(["A1", "A2"], Hex.parse("0602"), "column")
    assert (plans[0].unit, plans[0].order.destination) == ("A2", "0602")


def test_a_column_does_not_follow_its_leader_into_an_ambush():
    field = (FIELD % "t62, hex: 0602, facing: NW").replace("watch: hold", "watch: 1").replace("blind", "open")
    seat = seat_at(Save(game_of(field + "    dice: {attack: [2]}\n")))
    seat.march(["A1", "A2"], Hex.parse("1906"))
    run_on(seat)
    assert seat.own_view.units["A1"].destroyed and places(seat)[0] == "0202"
    assert "knocked out" in seat.autopilot.news
    seat.go()
    run_on(seat)
    assert places(seat)[0] != "0202"


@pytest.mark.parametrize(("enemy", "asked"), [("rifle_team, hex: 2002", False), ("bmp, hex: 0802", True)])
def test_skipping_long_shots_outlasts_a_save_and_still_offers_a_good_one(tmp_path, enemy, asked):
    path = tmp_path / "game.yaml"
    seat = seat_at(Save(game_of((FIELD % enemy).replace("blind", "none"))), path)
    seat.autopilot.waived.add(HaltShot)
    seat.table.host.close()
    seat = seat_at(read_save(path.read_text(), path))
    assert seat.give("move A1 0402 0503 0603 halt") is None
    assert isinstance(seat.own_view.question, HaltShot)
    assert seat.table.automatic_order() == (None if asked else Pass())
    seat.autopilot.waived.clear()
    assert seat.table.automatic_order() is None
