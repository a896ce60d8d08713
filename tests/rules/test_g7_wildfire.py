"""G7: misfires, sight through fire, burning and spreading."""

from itertools import combinations

import pytest

from firefight.board import Hex, Sight
from firefight.rules.guest.wildfire.burning import fires_between
from firefight.rules.guest.wildfire.dominoes import SET, Blaze
from firefight.seat.sight import probe
from tests.rules.kit import attacks, battle, column, exported, fault, odds, play, refusal, reloaded, said, unit

NO_SPREAD = [5, 6] * 6


def ablaze(fires="", orders="", us="A m60a1 0502", ussr="T t62 0512", phase="fire", **keys):
    """``fires`` is ``0505: [1, 2], 0506: [0, 3]``."""
    keys = {
        "guest_rules": "wildfire",
        "upkeep": NO_SPREAD,
        "start": f"{{phase: {phase}, dominoes: {{{fires}}}}}",
        **keys,
    }
    return battle(us, ussr, orders, **keys)


def burning(game):
    return {blaze.hex: blaze.domino for blaze in game.state.all(Blaze).values()}


def fires_in(*hexes):
    return ", ".join(f"{hex}: {list(domino)}" for hex, domino in zip(hexes, SET, strict=False))


def test_the_set_is_one_of_each_pair_from_blank_to_six():
    assert sorted(SET) == [(low, high) for low in range(7) for high in range(low, 7)]


@pytest.mark.parametrize(("roll", "rule"), [(11, "G7"), (12, None)])
def test_a_misfire_is_a_twelve(roll, rule):
    assert refusal(ablaze(orders="fire A T", attack=[roll]), "ignite 0501") == rule


def test_the_firer_may_start_a_fire_and_roll_again():
    game = play(reloaded(ablaze(orders="fire A T", attack=[12, 2], dominoes=[2])), "ignite 0501")
    assert (burning(game), attacks(game), game.deciding) == ({"0501": (0, 1)}, [("A", "T", 9, "K")], "ussr")


@pytest.mark.parametrize(("answer", "hex"), [("ignite 0602", "0602"), ("pass", "0501")])
def test_the_enemy_may_insist_and_the_firers_owner_places_it(answer, hex):
    game = reloaded(ablaze(orders="fire A T; pass", attack=[12, 2]))
    assert (game.deciding, refusal(game, "ignite 0602")) == ("ussr", "G7")
    game = reloaded(play(game, "ignite"))
    assert (game.deciding, refusal(game, "ignite")) == ("us", "G7")
    assert (list(burning(play(game, answer))), unit(game, "T").destroyed) == ([hex], True)


def test_if_neither_wants_a_fire_the_shot_misses():
    game = ablaze(orders="fire A T; pass; pass", attack=[12, 2])
    assert (burning(game), unit(game, "T").destroyed, len(attacks(game)), game.deciding) == ({}, False, 1, "ussr")


def test_the_fire_starts_next_to_the_firer_on_its_own_bank():
    game = ablaze("0501: [1, 1]", "fire A T", rivers="[0502/0503]")
    assert [refusal(game, f"ignite {hex}") for hex in ("0502", "0504", "0501", "0503", "0602")] == ["G7"] * 4 + [None]


def test_a_misfire_in_reaction_fire_pauses_the_move_and_pays_once():
    game = ablaze("", "pass; move T 0511 0510", "A m150 0502 watch=1", phase="movement", attack=[12, 11], ammo="on")
    assert unit(game, "T").hex == "0511"
    game = play(reloaded(game), "ignite 0501")
    assert (unit(game, "T").hex, exported(game).scenario.us.units[0].rounds) == ("0510", {"tow": 9})


def test_an_export_in_the_middle_of_a_misfire_asks_the_same_question():
    game = ablaze(orders="fire A T")
    assert exported(game).state.question == game.state.question
    assert attacks(play(exported(game), "pass; pass")) == [("A", "T", 9, "none")]


@pytest.mark.parametrize(
    ("hexes", "expected"),
    [((), 9), (("0505",), 8), (("0505", "0508"), 8), (("0505", "0508", "0509"), "G7"), (("0502", "0512", "0605"), 9)],
)
def test_one_or_two_fires_obscure_and_three_block(hexes, expected):
    assert column(ablaze(fires_in(*hexes)), "A", "T") == expected


@pytest.mark.parametrize(("level", "expected"), [(1, "G7"), (2, 9)])
def test_a_firer_two_levels_up_sees_over_fire(level, expected):
    game = ablaze(fires_in("0505", "0506", "0507"), levels=f"{{{level}: [0502]}}")
    assert (column(game, "A", "T"), column(game, "T", "A")) == (expected, "G7")


def test_every_fire_under_the_thread_is_counted():
    hexes = [Hex.at(column, row) for column in range(1, 9) for row in range(1, 8)]
    state = ablaze(fires_in(*hexes[::2]), us="A m60a1 0102", ussr="T t62 0807", size=[8, 7]).state
    for one, other in combinations(hexes, 2):
        crossed = Sight.over(state.board).crossings(one, other)
        expected = sum({left, right} <= set(hexes[::2]) for left, right, _ in crossed)
        assert fires_between(state, probe(one), other) == fires_between(state, probe(other), one) == expected


def test_in_a_firefight_fire_counts_as_smoke():
    game = ablaze("0504: [1, 1]", "", "A fireteam 0502", "T rifle_team 0506", guest_rules="wildfire, firefights")
    assert {term.name for term in odds(game, "A", "T").pool.saves} == {"lying", "smoke"}


@pytest.mark.parametrize(
    ("kind", "fire", "domino", "columns"),
    [
        ("m60a1", "0504", [2, 5], [5]),
        ("m60a1", "0505", [2, 5], [2]),
        ("m60a1", "0505", [0, 5], []),
        ("fireteam", "0503", [5, 2], [5]),
        ("fireteam", "0504", [5, 2], [2]),
    ],
)
def test_moving_through_slowly_takes_the_higher_half_and_quickly_the_lower(kind, fire, domino, columns):
    path = "0503 0504" if kind == "fireteam" else "0503 0504 0505 0506"
    game = ablaze(f"{fire}: {domino}", f"move A {path}", f"A {kind} 0502", phase="movement")
    assert ([attack[2] for attack in attacks(game)], unit(game, "A").hex) == (columns, path[-4:])


def test_a_result_ends_the_move_in_the_fire():
    game = ablaze("0503: [2, 5]", "move A 0503 0504", phase="movement", attack=[7])
    assert (unit(game, "A").hex, unit(game, "A").suppressed) == ("0503", True)


@pytest.mark.parametrize(("domino", "columns"), [([0, 0], []), ([0, 1], [1]), ([3, 4], [7]), ([6, 6], [10])])
def test_in_upkeep_a_unit_in_a_fire_takes_all_its_pips(domino, columns):
    assert [attack[2] for attack in attacks(ablaze(f"0502: {domino}", "until 2 fire"))] == columns


@pytest.mark.parametrize(("fire", "shot"), [("0501", 9 - 2), ("0401", 9 - 2), ("0302", 9)])
def test_a_unit_next_to_a_fire_is_shaken_turn_after_turn(fire, shot):
    game = ablaze(f"{fire}: [0, 0]")
    assert [column(play(game, f"until {turn} fire"), "A", "T") for turn in (1, 2, 3)] == [9, shot, shot]


def shaken(orders="", **keys):
    return ablaze("0501: [0, 0]", f"until 2 fire; {orders}", **keys)


def test_a_shaken_unit_may_move_away_and_then_recovers():
    for game in (shaken(), reloaded(shaken()), exported(shaken())):
        assert column(game, "A", "T") == 9 - 2
        if play(game, "until 2 movement").deciding == "ussr":
            game.play("pass")
        assert column(play(game, "move A 0503; until 3 fire"), "A", "T") == 9


def test_it_fires_no_guided_weapon_and_takes_no_reaction_fire():
    assert column(shaken(us="A m150 0502"), "A", "T") == "B6"
    assert attacks(shaken("until 2 movement; pass; move T 0511", us="A m60a1 0502 watch=1")) == []


@pytest.mark.parametrize(("roll", "rule"), [(9, None), (10, "B6"), (11, "B6")], ids=["Kf", "Kms", "S"])
def test_a_shaken_unit_that_is_then_suppressed_cannot_move(roll, rule):
    assert refusal(shaken("pass; fire T A; until 2 movement", attack=[roll]), "move A 0503") == rule


def test_a_result_ends_a_shaken_units_move():
    game = shaken("until 2 movement; move A 0503 0504", ussr_mines="[0503]", attack=[8])
    assert unit(game, "A").hex == "0503"


@pytest.mark.parametrize(("fire", "shot"), [("0532", 6), ("0533", 6), ("0534", "N1")])
def test_at_night_a_fire_lights_its_hex_and_its_neighbours(fire, shot):
    assert column(ablaze(f"{fire}: [0, 0]", ussr="T t62 0532", night="overcast"), "A", "T") == shot


@pytest.mark.parametrize("fire", ["0607", "0501"])
def test_its_light_has_no_glare(fire):
    assert column(ablaze(f"{fire}: [0, 0]", night="overcast"), "A", "T") == 9


def test_a_shaken_crew_makes_a_bail_out_check():
    assert unit(ablaze("0503: [0, 0]", "until 2 fire", guest_rules="all", checks=[3]), "A").destroyed


@pytest.mark.parametrize(
    ("spread", "rolled", "spreads"),
    [
        ("both", [2, 4], 1),
        ("both", [4, 2], 1),
        ("both", [2, 2], 0),
        ("both", [4, 4], 1),
        ("both", [2, 5], 0),
        ("either", [2, 5], 1),
        ("either", [4, 5], 2),
        ("either", [1, 5], 0),
    ],
)
def test_a_fire_spreads_when_the_dice_match(spread, rolled, spreads):
    assert (
        len(burning(ablaze("1020: [2, 4], 1030: [4, 4]", "until 2 fire", upkeep=rolled, spread=spread))) == 2 + spreads
    )


@pytest.mark.parametrize(
    ("first", "rolled", "side"), [(1, [2, 4], "us"), (1, [2, 3], "ussr"), (6, [2, 4], "ussr"), (6, [2, 3], "us")]
)
def test_on_an_even_total_whoever_moved_first_places_it(first, rolled, side):
    game = ablaze(f"1020: {rolled}", "pass; pass; pass; pass", upkeep=rolled, first=[7 - first, first], dominoes=[1])
    assert (game.deciding, refusal(game, "ignite 1022")) == (side, "G7")
    assert burning(play(reloaded(game), "ignite 1021"))["1021"] == (0, 0)


def test_a_unit_that_the_fire_reaches_is_hit_at_once_even_in_a_town():
    game = ablaze(
        "0511: [2, 3]", "pass; pass; ignite 0512", phase="movement", upkeep=[2, 3], dominoes=[27], town="[0512]"
    )
    assert attacks(game)[0][1:3] == ("T", 10)


def test_rivers_stop_fire():
    rivers = [f"1020/{hex}" for hex in Hex.parse("1020").neighbours]
    assert list(burning(ablaze("1020: [2, 4]", "until 2 fire", upkeep=[2, 4], rivers=rivers))) == ["1020"]
    assert list(burning(ablaze("1020: [2, 4]", "until 2 fire", upkeep=[2, 4], rivers=rivers[:5]))) == ["1020", "0920"]


@pytest.mark.parametrize(("fires", "oldest_burns"), [(27, True), (28, False)])
def test_when_the_set_runs_out_the_oldest_fire_is_drawn_again(fires, oldest_burns):
    game = ablaze(fires_in(*[f"10{10 + 2 * row}" for row in range(fires)]), "until 2 fire", upkeep=[2, 4])
    assert (sorted(burning(game).values()), "1010" in burning(game)) == (sorted(SET), oldest_burns)
    assert ("goes out" in said(game)) != oldest_burns


def test_fires_at_the_start_draw_different_dominoes_and_an_export_keeps_them_in_order():
    game = ablaze(start="{fires: [1020, 1010, 1015]}", dominoes=[1, 1, 1])
    assert list(burning(exported(game)).items()) == [("1020", (0, 0)), ("1010", (0, 1)), ("1015", (1, 1))]


def test_a_start_cannot_use_more_than_the_set_has():
    assert "only one 1|2" in fault(guest_rules="wildfire", start="{dominoes: {0101: [1, 2], 0102: [2, 1]}}")
    assert "28 dominoes" in fault(guest_rules="wildfire", start={"fires": [f"01{row:02}" for row in range(1, 30)]})
