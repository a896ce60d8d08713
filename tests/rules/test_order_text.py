"""Orders as text: every form reads back as itself, and what people type is understood."""

import pytest

from firefight.engine.orders import BadOrder, parse_order
from firefight.rules import VERBS
from tests.rules.kit import battle

FORMS = [
    "overwatch A1",
    "sensor 0304",
    "tripflare 0304/0305",
    "lift 0304",
    "range AB 1607",
    "flame F1 0304",
    "hunt F1",
    *["blast A1 0304/0305", "breach F1 0304/0305", "dud F1 R1"],
    *["stand_back F1", "close_up F1", "offboard F1 0104", "divert F1 0104"],
    *["assault A1 0102", "dog F1 0304", "resupply F1"],
    *["concede", "draw", "takeback 1", "takeback 2 attack 1 confirm 2"],
    "ignite",
    "ignite 0304",
    "stage A1 0304",
    "stage A1 0304 face SW",
    "roll attack 12",
    *["pass", "later", "hold", "until 4 movement", "watch A1 ask", "watch A1 B2 10"],
    *["fire A1 T1", "fire A1 T1 with 105mm", "area A1 0507", "area A1 0507 with mg", "flare F1 0507"],
    *["move A1 0304 back 0303 face SE halt", "move A1 unload", "move A1 120045 exit", "overrun A1 0304 0303 face N"],
    *["pivot A1 SE", "pivot A1 NW halt", "mount F1 P1", "clear F1 1107", "clear F1 1107/1207"],
    *["evade A1 A2", "lay 601 1210/1310", "call AB 1607 smoke", "cancel AB"],
    *["place A1 0203", "place A1 0203 face S", "place F1 in P1", "mine 0203/0204", "unmine 0203"],
    *["plot AB 0908", "plot AB 0908 fpf", "unplot AB 0908"],
]


def read(text):
    return str(parse_order(text, VERBS, {"a1": "A1"}))


def test_every_form_of_every_order_reads_back():
    assert [read(text) for text in FORMS] == FORMS
    assert {text.split()[0] for text in FORMS} == set(VERBS)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MOVE a1 304, Back 303 FACE north-east HALT", "move A1 0304 back 0303 face NE halt"),
        ("pivot a1 South West", "pivot A1 SW"),
        ("lay 601 1310/1210", "lay 601 1210/1310"),
        ("call AB 710", "call AB 0710 he"),
        ("Fire a1 T1 WITH MG", "fire A1 T1 with mg"),
        ("evade a1 A1", "evade A1"),
    ],
)
def test_what_people_type(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "is not an order"),
        ("fier A1 T1", "did you mean 'fire'"),
        ("fire A1", "a target is missing"),
        ("pass now", "'now' does not belong"),
        ("move A1 0304 hlat", "did you mean 'halt'"),
        ("move A1 34", "is not a hex"),
        ("pivot A1 east", "is not a direction"),
        ("watch A1 11", "is not a standing order"),
        ("lay 601 0101/0505", "not neighbours"),
        ("until 0 fire", "is not a turn"),
    ],
)
def test_a_slip_is_explained(typed, advice):
    with pytest.raises(BadOrder, match=advice):
        read(typed)


def test_the_record_spells_ids_as_the_scenario_does():
    assert battle("Ab1 m60a1 0502", "tX t62 0510", "FIRE aB1 Tx").entries[-1].order == "fire Ab1 tX"
