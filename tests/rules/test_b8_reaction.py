"""B8: opportunity fire, overwatch and standing orders. A and T are 15 or so hexes apart, at rating 8."""

import pytest

from tests.rules.kit import attacks, battle, moving, play, refusal, shifts, unit

MOVE = "move A 0503 0504 0505"


def ambush(ussr="T t62 0520", orders="", us="", **keys):
    return moving(f"A m60a1 0502; {us}", ussr, f"{MOVE}; {orders}", watch="ask", **keys)


def asking(game):
    return type(game.state.question).__name__, game.deciding, unit(game, "A").hex


def firers(game):
    return "".join(attack[0] for attack in attacks(game))


@pytest.mark.parametrize(
    ("orders", "then"),
    [
        ("", ("Opportunity", "ussr", "0503")),
        ("pass", ("Opportunity", "ussr", "0504")),
        ("pass; pass", ("Opportunity", "ussr", "0505")),
        ("hold", ("MoveTurn", "ussr", "0505")),
        ("fire T A", ("Opportunity", "ussr", "0503")),
        ("fire T A; fire U A", ("MoveTurn", "ussr", "0505")),
    ],
)
def test_the_enemy_is_asked_in_each_hex_and_after_each_miss(orders, then):
    assert asking(ambush("T t62 0520; U t62 0520", orders)) == then


@pytest.mark.parametrize("roll", [6, 7, 8, 9])
def test_any_result_ends_the_move_and_the_firing(roll):
    game = ambush("T t62 0520; U t62 0520 watch=ask", "fire T A", attack=[roll])
    assert asking(game) == ("MoveTurn", "ussr", "0503")


def test_hold_lasts_one_move_and_does_not_stop_a_standing_order():
    game = ambush("T t62 0520; U t62 0525 watch=7", "hold", us="B m60a1 0602 watch=hold")
    assert firers(game) == "U"
    assert asking(play(game, "pass; move B 0603"))[0] == "Opportunity"


@pytest.mark.parametrize(("mover", "expected"), [("m60a1", {"moving": -1}), ("fireteam", {})])
def test_only_a_vehicle_is_harder_to_hit_as_it_moves(mover, expected):
    assert shifts(moving(f"A {mover} 0502", "T t62 0510", "move A 0503", watch="ask").preview("fire T A")) == expected


def test_a_reaction_shot_is_the_units_action():
    assert refusal(ambush(orders="fire T A"), "move T 0521") == "B2"


@pytest.mark.parametrize(
    ("before", "rolls", "rule"),
    [
        ("until 1 movement", [], None),
        ("pass; fire T A; until 1 movement", [], "B8"),
        ("until 1 movement; pass; move T 0521; hold", [], "B8"),
        ("fire B T; until 1 movement", [10], "B6"),
    ],
)
def test_who_may_react(before, rolls, rule):
    game = battle(
        "A m60a1 0502; B m60a1 0502", "T t62 0520; U t62 0520", f"{before}; {MOVE}", watch="ask", attack=rolls
    )
    assert refusal(game, "fire T A") == rule
    assert refusal(game, "fire U B") == "B8"


@pytest.mark.parametrize(
    ("ussr", "keys"),
    [
        ("T t62 0520 watch=hold", {}),
        ("T mg_team 0510", {}),
        ("T t62 0520", {"woods": "[0510]"}),
        ("T t62 0530", {"improved": "[0502, 0503, 0504, 0505]", "hidden": "blind"}),
    ],
)
def test_nobody_is_asked_without_a_legal_shot_at_a_spotted_mover(ussr, keys):
    assert asking(ambush(ussr, **keys)) == ("MoveTurn", "ussr", "0505")


def test_a_guided_weapon_must_have_seen_the_hex_just_left():
    game = ambush("M brdm 0520; T t62 0520", woods="[0503]")
    assert refusal(game, "fire M A") == "B8"
    assert refusal(play(game, "pass"), "fire M A") is None


@pytest.mark.parametrize(("watch", "fired"), [(7, "T"), (8, "")])
def test_a_standing_order_fires_at_its_column_or_better(watch, fired):
    game = ambush(f"T t62 0520 watch={watch}")
    assert (firers(game), asking(game)[0]) == (fired, "MoveTurn")


def test_standing_orders_go_first_in_the_scenarios_order():
    game = ambush("T t62 0520; V t62 0522 watch=2; U t62 0518 watch=1")
    assert (firers(game), asking(game)) == ("VU", ("Opportunity", "ussr", "0503"))


@pytest.mark.parametrize(("roll", "ends_in"), [(12, "0505"), (9, "0503")])
def test_one_unit_may_answer_each_shot_and_is_not_answered(roll, ends_in):
    game = ambush("T t62 0520; U t62 0520 watch=hold", "fire T A", us="B m60a1 0502; C m60a1 0502", attack=[roll])
    assert asking(game)[:2] == ("OverwatchFire", "us")
    assert [refusal(game, order) for order in ("fire A T", "fire B U")] == ["B8", "B8"]
    play(game, "fire B T")
    assert attacks(game)[1:] == [("B", "T", 8, "none")]
    assert asking(game) == ("MoveTurn", "ussr", ends_in)


def test_a_passengers_shot_is_answered_at_its_carrier():
    us, ussr = "A fireteam 0502; B m60a1 0502 watch=1", "P bmp 0506; R mg_team in=P watch=1"
    assert [attack[:2] for attack in attacks(moving(us, ussr, "move A 0503"))] == [("R", "A"), ("B", "P")]


def test_watch_is_free_and_only_for_ones_own():
    game = ambush(orders="watch T 9")
    assert (asking(game), unit(game, "T").watch) == (("Opportunity", "ussr", "0503"), 9)
    assert refusal(game, "watch A hold") == "B2"
    assert refusal(play(game, "pass"), "hold") == "B8"
