"""Undo, take-backs, draws and cautions, through seats alone."""

from types import SimpleNamespace

import pytest

from firefight import load
from firefight.engine.words import Side
from firefight.files.saves import Save
from firefight.game.game import read_order
from firefight.rules.base.turn import Pass
from firefight.seat.cautions import before_passing
from firefight.seat.host import Host
from firefight.seat.seat import Seat
from firefight.seat.table import Table
from tests.support import game_of

FIELD = """
    turns: 4
    map: {size: [12, 8], woods: [0204, 1004], rivers: [0307/0407]}
    options: {hidden: %s, house_rules: [%s], watch: hold}
    dice: {first: [1, 1, 1, 1, 1, 1, 1, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0204}, {id: L1, type: avlb, hex: 0307}], mines: [%s]}
    ussr: {units: [{id: T1, type: t62, hex: 1004}, {id: T2, type: t62, hex: 1004}]}
    orders: [until %s]
"""


def field(hidden="open", rules="", mines="", until="1 movement"):
    return FIELD % (hidden, rules, mines, until)


def seats(text, computer=False, path=None):
    save = Save(game_of(text, 1), computers={Side.USSR: "recruit"} if computer else {})
    table = Table(Host(save, path, saved=path is not None), SimpleNamespace(auto_pass=True))
    wait(table)
    return Seat(table, Side.US), Seat(table, Side.USSR)


def wait(table):
    """Until a person is wanted."""
    while not (table.awaiting or table.finished or table.handing_over):
        if table.proposal and table.plays(table.proposal.to):
            return
        if table.curtain:
            table.lift_curtain()
        table.reel.skip()
        table.step()


def give(seat, *orders):
    for order in orders:
        assert seat.give(order) is None
        wait(seat.table)


def test_a_move_is_undone_after_the_decision_has_passed_and_the_initiative_is_the_same():
    us, ussr = seats(field(rules="initiative"))
    game, mover = us.table.game, us if us.deciding else ussr
    unit = "A1 0203" if mover is us else "T1 1003"
    before = game.state
    give(mover, f"move {unit}")
    after = game.state
    assert Seat(us.table, game.deciding).undo() is None and game.state == before and not us.table.proposal
    give(mover, f"move {unit}")
    assert game.state == after


def test_a_move_among_mines_needs_the_opponents_leave(tmp_path):
    us, ussr = seats(field(mines="0505"), path=tmp_path / "game.ffsave")
    game = us.table.game
    give(us, "move A1 0203")
    assert us.undo() is None and ussr.proposal.kind == "take-back" and not us.proposal and not us.table.awaiting
    assert us.answer(True) and ussr.answer(False) is None and game.state.units["A1"].hex == "0203"
    us.undo()
    assert ussr.answer(True) is None
    assert game.state.units["A1"].hex == "0204" and us.deciding
    assert "takes back" in us.table.reel.lines[-1].text
    assert load(us.table.host.path).state == game.state


def test_an_order_is_not_undone_over_the_opponents_from_a_screen_of_ones_own():
    host = Host(Save(game_of(field(), 1)), saved=False)
    us, ussr = (Seat(Table(host, SimpleNamespace(auto_pass=True), side), side) for side in Side)
    assert us.give("move A1 0203") is None and us.undo() is None and not ussr.proposal
    assert us.give("move A1 0205") is None and ussr.give("move T1 1003") is None
    assert (
        us.undo() is None and ussr.proposal and "not played from this screen" in Seat(us.table, Side.USSR).answer(True)
    )
    ussr.answer(True)
    assert [host.game.state.units[unit].hex for unit in ("A1", "T1")] == ["0204", "1004"]


def test_the_computer_grants_a_take_back_and_plays_on():
    us, _ = seats(field("face_down"), computer=True)
    give(us, "move A1 0203", "pass")
    for _ in range(2):
        assert us.undo() is None
        wait(us.table)
    assert us.own_view.units["A1"].hex == "0204" and us.own_view.turn == 1
    give(us, "move A1 0205", "pass")


def test_undo_goes_back_to_before_a_skip():
    us, _ = seats(field())
    before = us.table.game.state
    us.skip_rest()
    wait(us.table)
    assert not us.deciding and us.undo() is None
    wait(us.table)
    assert us.table.game.state == before


def test_a_take_back_cannot_be_typed():
    us, _ = seats(field())
    assert "Use Undo" in us.give("takeback 1 attack 1")


@pytest.mark.parametrize(
    ("turn", "holder", "agreed"), [(2, "us", False), (3, "us", True), (3, "ussr", False), (4, "us", True)]
)
def test_the_computer_draws_only_past_half_way_and_when_not_ahead(turn, holder, agreed):
    objective = f"    victory: {{objectives: [{{hex: 0601, points: 2, held_by: {holder}}}]}}"
    us, _ = seats(field(until=f"{turn} movement") + objective, computer=True)
    us.offer_draw()
    wait(us.table)
    assert (us.view.outcome.by == "agreement") if agreed else us.deciding


def test_a_draw_is_answered_without_a_change_of_seat():
    us, ussr = seats(field("blind"))
    give(us, "draw")
    assert us.answer(False) and ussr.answer(False) is None
    wait(us.table)
    assert us.table.seated is Side.US and us.table.awaiting


def test_a_pass_is_questioned_only_if_it_ends_the_phase_with_a_unit_unmoved():
    us, ussr = seats(field())
    assert us.caution(Pass()) is None and "A1 and L1" in us.skip_caution().text
    give(us, "pass")
    assert "T1 and T2" in ussr.caution(Pass()).text
    ussr.stop_cautions()
    assert ussr.caution(Pass()) is None


def test_a_caution_on_a_shared_screen_names_no_face_down_unit():
    us, _ = seats(field("face_down"))
    assert "A1" not in us.view.units and us.skip_caution().text.startswith("2 counters")


def test_an_evader_left_in_its_hex_is_always_questioned():
    us, ussr = seats(field(rules="evasive, facing"))
    us.stop_cautions()
    give(us, "evade A1")
    give(ussr, "pass")
    for order in ("pass", "pivot A1 S"):
        assert "A1 was declared as evading" in us.caution(read_order(order, us.view)).text
    assert us.caution(read_order("move A1 0203", us.view)) is None


def test_a_layer_at_work_is_questioned_for_moving_and_not_for_staying():
    us, ussr = seats(field(rules="bridge_layers"))
    give(us, "lay L1 0307/0407")
    while not (us.deciding and (us.view.turn, us.view.phase) == (2, "movement")):
        give(us if us.deciding else ussr, "pass")
    assert "L1 is laying a bridge" in us.caution(read_order("move L1 0306", us.view)).text
    assert us.skip_caution().text.startswith("A1 could")


GUNS = """
    map: {size: [12, 8]}
    options: {hidden: %s, house_rules: []}
    dice: {first: [1, 1, 1, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0204}], batteries: [{id: MOR, type: mortar, planned: [0505]}]}
    ussr: {units: [{id: T1, type: t62, hex: 1004}], batteries: [{id: GUN, type: mortar, planned: [0707]}]}
    orders: [until 1 movement]
"""


@pytest.mark.parametrize("hidden", ["open", "face_down"])
@pytest.mark.parametrize("done", [False, True])
def test_undoing_on_the_shared_screen_does_not_tell_whether_a_mission_was_called(hidden, done):
    twins = []
    for calls in ([], ["call MOR 0505 he"]):
        us, ussr = seats(GUNS % hidden)
        table, seen = us.table, []
        give(us, "pass")
        give(ussr, "pass")
        table.ask_for_privacy()
        wait(table)
        give(us, *calls)
        give(us, "pass") if done else table.end_privacy()
        for _ in range(3):
            refusal, asked = us.undo(), table.proposal
            if asked:
                table.answer(asked.to, True)
            wait(table)
            seen.append((refusal, asked, table.deciding, table.view.phase))
        twins.append(seen)
    assert twins[0] == twins[1]


def test_a_call_is_undone_behind_the_curtain_without_leave():
    us, ussr = seats(GUNS % "open")
    give(us, "pass")
    give(ussr, "pass")
    us.table.ask_for_privacy()
    wait(us.table)
    before = us.table.game.state
    give(us, "call MOR 0505 he")
    assert us.undo() is None and us.table.game.state == before and us.table.private


def test_ready_is_questioned_until_every_minefield_is_laid():
    text = field().replace("us: {units", "us: {setup: {zone: [0101-0308], mines: 2}, units", 1)
    us, _ = seats(text.replace("until 1 movement", ""))
    for hex, left in ("0102", "2 minefields"), ("0103", "1 minefield "):
        assert left in us.caution(Pass()).text
        assert us.give(read_order(f"mine {hex}", us.view)) is None
    assert us.caution(Pass()) is None


def test_a_unit_on_overwatch_is_not_said_to_have_a_move_left():
    game = game_of(field(rules="").replace("watch: hold", "guest_rules: [defensive_fire]").replace("movement", "fire"))
    for order in ("overwatch A1", "until 1 movement"):
        game.play(order)
    assert before_passing(game.view("us"), Side.US, for_good=True).text == "L1 could still move in this turn."
