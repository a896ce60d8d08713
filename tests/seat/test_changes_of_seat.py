"""When the curtain falls: hardly ever with open counters, and in blind play never for a secret reason."""

import pytest

from firefight.engine.words import Audience, Phase, Refused, Side
from firefight.rules.base.mines import Minefield
from firefight.rules.base.turn import MoveTurn
from firefight.seat.absence import Stop
from tests.seat.test_slips import field, give, seats, wait
from tests.support import game_of

WATCHED = """
    turns: 3
    map: {size: [12, 8], woods: [0801-0804]}
    options: {hidden: blind, house_rules: [evasive], watch: hold}
    dice: {first: [1, 6, 1, 1, 1, 1]}
    us: {units: [{id: A1, type: m60a1, hex: 0101}, {id: A2, type: m60a1, hex: 0101}]}
    ussr: {units: [{id: T1, type: t62, hex: %s}]}
    orders: [until 1 movement]
"""


def test_open_counters_are_played_to_the_end_on_the_shared_view():
    us, ussr = seats(field(mines="0505", until="1 fire").replace("0204, 1004", "0601-0608"))
    table, asked = us.table, set()
    while not table.finished:
        assert table.audience is Audience.BOTH and not table.can_peek and len(table.view.units) == 4
        asked.add(table.view.phase)
        give(us if us.deciding else ussr, "pass")
    assert asked == {Phase.MOVEMENT}


def test_a_side_with_only_area_fire_at_an_open_counter_is_asked():
    us, _ = seats(field(until="1 fire"))
    assert us.view.phase is Phase.FIRE and not us.view.units["T1"].spotted


def test_a_side_sees_its_mines_in_private_until_its_decision_passes():
    us, _ = seats(field(mines="0505"))
    assert not us.view.all(Minefield)
    us.table.ask_for_privacy()
    wait(us.table)
    assert us.view.all(Minefield)
    assert us.give("move A1 0203") is None
    assert not us.view.all(Minefield) and not us.table.private


def test_open_counters_are_set_up_in_private():
    text = field().replace("us: {units", "us: {setup: {zone: [0101-0308]}, units", 1).replace("until 1 movement", "")
    us, _ = seats(text)
    assert us.table.private and "T1" not in us.view.units and not us.table.can_end_privacy
    give(us, "pass")
    assert not us.table.private and "T1" in us.view.units


def test_evasion_is_asked_when_the_side_comes_to_move():
    us, ussr = seats((WATCHED % "0903").replace("[1, 6,", "[1, 1,"))
    give(us, "pass", "move A1 0102")
    us.table.hand_over()
    wait(us.table)
    with pytest.raises(Refused):
        us.table.game.preview("later")
    give(ussr, "evade T1", "move T1 0902")
    assert "evasive" in ussr.view.units["T1"].status


def test_only_blind_play_puts_evasion_off():
    with pytest.raises(Refused):
        game_of(field(rules="evasive"), 1).play("later")


def away_until_next_movement(hex):
    us, ussr = seats(WATCHED % hex)
    give(ussr, "pass", "pass")
    us.table.hand_over(Stop(2, Phase.MOVEMENT))
    wait(us.table)
    return us, ussr


def test_an_absent_side_is_called_back_at_the_same_moment_whatever_it_sees():
    spotted, calls = [], []
    for hex in ("0903", "0804"):
        us, ussr = away_until_next_movement(hex)
        give(us, "pass", "move A1 0201 0301")
        while not us.table.handing_over:
            give(us, "pass")
        spotted.append("A1" in ussr.own_view.units)
        calls.append((us.view.turn, us.view.phase, len(us.table.game.entries)))
    assert spotted == [False, True]
    assert calls[0] == calls[1] and calls[0][:2] == (2, Phase.MOVEMENT)


def test_a_shot_calls_an_absent_side_back():
    us, ussr = seats(
        (WATCHED % "0502").replace("{first:", "{attack: [2, 2], first:").replace("type: t62", "type: t62, facing: NW")
    )
    give(ussr, "pass", "pass")
    us.table.hand_over(Stop(3, Phase.FIRE))
    wait(us.table)
    give(us, "pass", "pass", "fire A1 T1")
    assert us.table.handing_over and (us.view.turn, us.view.phase) == (2, Phase.FIRE)


def seats_taken(hex, moves):
    """Both take the usual answer. The US moves A1 once a turn for as long as it has moves, and the USSR only passes."""
    us, ussr = seats((WATCHED % hex).replace("turns: 3", "turns: 4"))
    table, taken, saw, moves = us.table, [], False, dict(enumerate(moves, 1))
    while not table.finished:
        seat, view = us if table.seated is us.side else ussr, table.game.view()
        if table.handing_over:
            taken.append((seat.side, view.turn, view.phase, seat.usual_stop()))
            table.hand_over(seat.usual_stop())
            wait(table)
        elif seat is us and isinstance(view.question, MoveTurn) and view.turn in moves:
            give(us, moves.pop(view.turn))
        else:
            give(seat, "pass")
        saw |= not table.finished and "A1" in ussr.own_view.units
    assert not moves
    return taken, saw


def test_the_usual_answer_changes_seats_at_the_same_moments_whatever_a_side_sees():
    moves = ["move A1 0201 0301", "move A1 0302", "move A1 0301"]
    (hidden, saw_hidden), (watching, saw_watching) = seats_taken("0903", moves), seats_taken("0804", moves)
    assert (saw_hidden, saw_watching) == (False, True)
    assert hidden == watching


def test_the_usual_answer_sits_out_movement_only_for_a_side_that_kept_still():
    taken, _ = seats_taken("0903", ["move A1 0201", "move A1 0202", "move A1 0201"])
    later = [(side, stop) for side, turn, _, stop in taken if turn > 1 and stop]
    assert {stop.phase for side, stop in later if side is Side.USSR} == {Phase.FIRE}
    assert Phase.MOVEMENT in {stop.phase for side, stop in later if side is Side.US}


def test_a_side_is_warned_before_it_sits_out_a_shot():
    texts = []
    for hex in ("0502", "0903"):
        us, _ = seats((WATCHED % hex).replace("[1, 6,", "[1, 1,"))
        us.stop_cautions()
        caution = us.absence_caution(Stop(2, Phase.MOVEMENT))
        texts.append(caution and caution.text)
        assert us.absence_caution(Stop(2, Phase.FIRE)) is None
    assert texts[0].startswith("The US has a shot at T1.") and texts[1] is None
