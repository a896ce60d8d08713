"""G4: firefights with handfuls of dice."""

from collections import Counter
from itertools import product

import pytest

from firefight.engine.words import Result, Term
from firefight.rules.ammunition import Supply
from firefight.rules.guest.firefights.pools import Pool
from firefight.rules.guest.firefights.teams import Pinned, figures
from tests.rules.kit import attacks, battle, exported, handfuls, odds, play, refusal, reloaded, said, south, unit

MISSES = [1] * 30


def fight(orders="", us="F fireteam 0502", ussr="R rifle_team 0506", **keys):
    return battle(us, ussr, orders, **{"guest_rules": "firefights", "firepower": MISSES, **keys})


def hits(number):
    return [4] * number + MISSES


def dice(game, firer="F", target="R"):
    pool = odds(game, firer, target).pool
    return f"{pool.dice}d{pool.sides}"


def saves(game, firer="F", target="R"):
    return {term.name: term.value for term in odds(game, firer, target).pool.saves}


@pytest.mark.parametrize(
    ("hex", "phase", "orders"), [("0516 moved_on=1", "fire", ""), ("0517", "movement", "pass; move F 0516")]
)
def test_the_worked_example(hex, phase, orders):
    """In the source the team is moving, and its saves are unmodified."""
    game = fight(
        orders,
        us=f"F fireteam {hex} quality=d10 morale=d10 figures=6 body_armour=yes",
        ussr="M mg_team 0502 quality=d8 figures=2 support=4",
        town="[0502]",
        fallow="[0516]",
        guest_rules="firefights, fields",
        start=f"{{turn: 2, phase: {phase}}}",
        watch="ask",
        first=[6],
        checks=[1, 8],
        firepower=[2, 2, 5, 5, 6, 7, 8, 4, 5, 5, 9],
        saves=[3, 3, 8, 10, 10, 2, 6, 7, 7],
        morale=[3, 5, 6, 8, 10, 4, 6, 6, 6],
        first_aid=[6, 3, 1],
    )
    assert (dice(game, "M", "F"), saves(game, "M", "F"), sum(saves(game, "F", "M").values())) == ("7d8", {}, 2)
    play(game, "fire M F; fire F M")
    assert handfuls(game, "Firepower") == [(8, [2, 2, 5, 5, 6, 7, 8]), (10, [4, 5, 5, 9])]
    assert handfuls(game, "Saves") == [(10, [3, 3, 8, 10, 10]), (10, [2, 6, 7, 7])]
    assert handfuls(game, "Morale") == [(10, [3, 5, 6, 8, 10]), (8, [4, 6, 6, 6])]
    assert "7d8 score 5 hits. 2 casualties, and it is pinned." in said(game)
    assert "F returns M's fire: 4d10 score 4 hits. 1 casualty." in said(game)
    assert (unit(game, "F").tag(Pinned), unit(game, "M").tag(Pinned)) == (Pinned(1), None)
    play(game, "until 3 fire")
    assert "First aid in F: unhurt and serious." in said(game)
    assert "First aid in M, at -1: dead." in said(game)
    assert [figures(unit(game, name)).fit for name in "FM"] == [5, 1]


@pytest.mark.parametrize(("team", "reach"), [("fireteam", 20), ("mg_team", 40)])
def test_a_weapon_reaches_twice_its_longest_band(team, reach):
    game = fight(us=f"F {team} 0502", ussr=f"R rifle_team {south(reach)}; Q rifle_team {south(reach + 1)}")
    assert odds(game, "F", "R").pool
    assert (refusal(game, "fire F R"), refusal(game, "fire F Q")) == (None, "G4")


def test_a_mover_returns_fire_after_with_no_test_and_only_once_a_turn():
    us = "F fireteam 0502 watch=1; G fireteam 0502 watch=1"
    game = fight("pass; move R 0505 0504", us, "R rifle_team 0506 watch=1", phase="movement", checks=[8, 1])
    assert ([by for by, *_ in attacks(game)], unit(game, "R").hex) == (["F", "R", "G"], "0504")
    assert "checks" not in game.state.rolls


@pytest.mark.parametrize(("answer", "firers"), [("fire R F", ["F", "R"]), ("pass", ["F"])])
def test_a_mover_is_asked_and_then_goes_on(answer, firers):
    game = fight("pass; move R 0505 0504", "F fireteam 0502 watch=1", "R rifle_team 0506 watch=ask", phase="movement")
    game = play(reloaded(game), answer)
    assert ([by for by, *_ in attacks(game)], unit(game, "R").hex) == (firers, "0504")


@pytest.mark.parametrize(
    ("team", "distance", "handful"),
    [
        ("fireteam", 8, "5d8"),
        ("fireteam", 9, "4d8"),
        ("fireteam quality=d6", 6, "5d6"),
        ("fireteam quality=d6", 7, "4d6"),
        ("fireteam quality=d12 figures=3 support=2", 12, "6d12"),
        ("fireteam quality=d12 figures=3 support=2", 13, "5d12"),
        ("mg_team", 16, "7d8"),
        ("mg_team", 17, "6d8"),
        ("fireteam status=suppressed", 6, "5d6"),
    ],
)
def test_firepower(team, distance, handful):
    assert dice(fight(us=f"F {team} 0502", ussr=f"R rifle_team {south(distance)}")) == handful


@pytest.mark.parametrize(
    ("us", "ussr"),
    [
        ("F m113 0502", "R rifle_team 0506"),
        ("F fireteam 0502", "R bmp 0504"),
        ("P m113 0502; F fireteam in=P", "R rifle_team 0506"),
    ],
)
def test_only_foot_against_foot_is_a_firefight(us, ussr):
    assert odds(fight(us=us, ussr=ussr), "F", "R").on_table


def test_other_weapons_and_area_fire_keep_the_table():
    game = fight(ussr="R spg9_team 0506")
    assert odds(game, "R", "F").on_table and game.preview("area F 0506").on_table


def test_four_hits_and_five_saves():
    game = fight(
        "fire F R", ussr="R rifle_team 0506 moved_on=1", firepower=[3, 4, 4, 3, 1], saves=[4, 5], morale=[4, 4]
    )
    assert "5d8 score 2 hits. 1 casualty." in said(game)


@pytest.mark.parametrize(("die", "fit"), [(1, 3), (2, 4)])
def test_a_natural_one_always_fails(die, fit):
    keys = {"improved": "[0503]", "start": "{smoke: {0503: 3}}", "firepower": hits(1), "saves": [die], "morale": [8]}
    game = fight(ussr="R rifle_team 0503", **keys)
    assert sum(saves(game).values()) == 4
    assert figures(unit(play(game, "fire F R"), "R")).fit == fit


@pytest.mark.parametrize(
    ("traits", "ground", "expected"),
    [
        ("", {}, {"lying": 1}),
        ("moved_on=1", {}, {}),
        ("moved_on=1", {"woods": "[0506]"}, {"solid": 1}),
        ("moved_on=1", {"scrub": "[0506]"}, {"solid": 1}),
        ("moved_on=1", {"crops": "[0506]"}, {"solid": 1}),
        ("moved_on=1", {"treelines": "[0505/0506]"}, {"solid": 1}),
        ("moved_on=1", {"defilade": "[0505/0506]"}, {"solid": 1}),
        ("moved_on=1", {"defilade": "[0506/0507]"}, {}),
        ("moved_on=1", {"woods": "[0506]", "defilade": "[0505/0506]"}, {"solid": 1}),
        ("", {"ploughed": "[0506]"}, {"solid": 1, "lying": 1}),
        ("", {"fallow": "[0506]"}, {"solid": 1, "lying": 1}),
        ("moved_on=1", {"ploughed": "[0506]"}, {}),
        ("moved_on=1", {"fallow": "[0506]"}, {}),
        ("moved_on=1", {"town": "[0506]"}, {"solid": 1}),
        ("moved_on=1", {"town": "[0506]", "improved": "[0506]"}, {"improved": 2}),
        ("moved_on=1", {"start": "{turn: 3}"}, {"lying": 1}),
        ("moved_on=2", {"start": "{turn: 3}"}, {}),
        ("irregular=yes", {}, {"lying": 1, "irregular": -1}),
    ],
)
def test_saves_of_a_team_at_rest(traits, ground, expected):
    assert saves(fight(ussr=f"R rifle_team 0506 {traits}", guest_rules="firefights, fields", **ground)) == expected


@pytest.mark.parametrize(
    ("orders", "ground", "expected"),
    [
        ("move R 0505", {}, {"exposed": -1}),
        ("move R 0505 0504; pass", {}, {"exposed": -1, "rapid": -1}),
        ("move R 0505", {"woods": "[0505]"}, {"solid": 1, "rapid": -1}),
        ("move R 0505", {"town": "[0505]"}, {"solid": 1}),
        ("move R 0505", {"ploughed": "[0505]"}, {"exposed": -1}),
        ("move R 0505", {"scrub": "[0505]"}, {"solid": 1}),
        ("move R 0505", {"fallow": "[0505]"}, {}),
    ],
)
def test_saves_of_a_mover(orders, ground, expected):
    game = fight(f"pass; {orders}", phase="movement", watch="ask", guest_rules="firefights, fields", **ground)
    assert saves(game) == expected


@pytest.mark.parametrize(
    ("second", "flanked"), [("0503", False), ("0705", False), ("0706", False), ("0707", True), ("0509", True)]
)
def test_flanked_is_fire_through_hexsides_that_are_not_adjacent(second, flanked):
    game = fight("fire F R", f"F fireteam 0502; G fireteam {second}")
    assert saves(game, "G").get("flanked") == (-2 if flanked else None)
    assert "flanked" not in saves(play(game, "until 2 fire"), "G")


@pytest.mark.parametrize(("traits", "sprung"), [("ambusher=yes", 1), ("", None), ("ambusher=yes status=spotted", None)])
def test_an_ambusher_that_fires_unspotted_saves_better_that_turn(traits, sprung):
    game = fight("fire F R", f"F fireteam 0502 {traits}", woods="[0502]", hidden="face_down")
    assert saves(game, "R", "F").get("ambush") == sprung
    assert "ambush" not in saves(play(game, "until 2 fire"), "R", "F")


@pytest.mark.parametrize(
    ("morale", "rule", "reply"), [([4, 4], None, "5d8"), ([3, 4], "G4", "5d8"), ([3, 3], "G4", "5d6")]
)
def test_one_morale_failure_pins_and_two_suppress_until_the_turn_ends(morale, rule, reply):
    game = fight("fire F R; until 1 movement; pass", firepower=hits(2), saves=[9, 9], morale=morale)
    assert (refusal(game, "move R 0507"), dice(game, "R", "F")) == (rule, reply)
    play(game, "until 2 movement; pass")
    assert (refusal(game, "move R 0507"), dice(game, "R", "F")) == (None, "5d8")


def test_failures_add_up_over_the_turn():
    script = {"firepower": [4, 1, 1, 1, 1] * 2, "saves": [9, 9], "morale": [1, 1]}
    assert dice(fight("fire F R; pass; fire G R", "F fireteam 0502; G fireteam 0502", **script), "R", "F") == "5d6"


def test_a_team_with_no_fit_figure_is_lost():
    game = fight("fire F R", ussr="R mg_team 0506", firepower=hits(3), saves=[1, 1, 1])
    assert (unit(game, "R").destroyed, attacks(game)[0][3]) == (True, Result.K)


@pytest.mark.parametrize(
    ("armour", "wounds"),
    [("yes", "dead serious serious light light unhurt"), ("no", "dead dead serious serious light light")],
)
def test_first_aid_comes_next_turn(armour, wounds):
    for die, wound in enumerate(wounds.split(), 1):
        script = {"firepower": hits(1), "saves": [1], "morale": [8], "first_aid": [die]}
        game = fight("fire F R; until 1 artillery", ussr=f"R rifle_team 0506 body_armour={armour}", **script)
        assert figures(unit(game, "R")).fit == 3
        assert f": {wound}." in said(play(game, "until 2 fire"))
        assert figures(unit(game, "R")).fit == (4 if wound in ("light", "unhurt") else 3)


@pytest.mark.parametrize(("rolls", "first"), [([4, 3], "R"), ([3, 2], "F"), ([5, 5], "F"), ([6, 5], "R")])
def test_the_reaction_test_is_four_or_more_and_higher(rolls, first):
    game = play(reloaded(fight("fire F R", watch="ask", checks=rolls)), "fire R F")
    assert [by for by, *_ in attacks(game)] == [first, "R" if first == "F" else "F"]
    assert (game.deciding, refusal(game, "fire R F")) == ("ussr", "B2")


def test_shooting_first_thins_the_firers_dice_or_ends_its_shot():
    script = {"watch": "ask", "checks": [8, 1], "firepower": hits(2), "saves": [1, 1], "morale": [8, 8]}
    assert [len(rolled) for _, rolled in handfuls(fight("fire F R; fire R F", **script), "Firepower")] == [5, 3]
    game = fight("fire F R; fire R F", "F mg_team 0502", **script)
    assert ([by for by, *_ in attacks(game)], game.deciding) == (["R"], "ussr")


@pytest.mark.parametrize("answer", ["pass", "hold"])
def test_a_target_that_declines_keeps_its_action(answer):
    game = play(reloaded(fight("fire F R", watch="ask")), answer)
    assert (len(attacks(game)), refusal(game, "fire R F")) == (1, None)


@pytest.mark.parametrize(
    ("target", "volleys"),
    [
        ("rifle_team watch=5", 2),
        ("rifle_team watch=6", 1),
        ("rifle_team watch=1 acted=fired", 1),
        ("rifle_team watch=1 status=suppressed", 1),
        ("spg9_team watch=1", 1),
    ],
)
def test_who_fires_back_unasked(target, volleys):
    assert len(attacks(fight("fire F R", ussr=f"R {target} 0506"))) == volleys


def test_returning_fire_takes_nothing_from_a_chain():
    game = fight("fire F R; fire R F", watch="ask", rules="initiative", initiative=[1])
    assert (game.deciding, game.state.chain.left) == ("us", 2)


@pytest.mark.parametrize(
    ("script", "hex"), [({"saves": [9], "morale": [8]}, "0504"), ({"saves": [9], "morale": [1]}, "0505")]
)
def test_a_pin_ends_a_move(script, hex):
    game = fight("pass; move R 0505 0504", "F fireteam 0502 watch=1", phase="movement", firepower=hits(1), **script)
    assert unit(game, "R").hex == hex


@pytest.mark.parametrize(
    ("traits", "keys", "handful"),
    [
        ("", {"night": "moonlit"}, "3d8"),
        ("ammo=0", {"ammo": "on"}, "3d8"),
        ("ammo=0", {"ammo": "on", "night": "moonlit"}, "2d8"),
    ],
)
def test_night_and_low_ammunition_halve_the_dice(traits, keys, handful):
    game = fight(us=f"F fireteam 0502 {traits}", firepower=hits(1), saves=[1], confirm=[1], **keys)
    assert dice(game) == handful
    assert (figures(unit(play(game, "fire F R"), "R")).fit, handfuls(game, "Confirm")) == (3, [])


@pytest.mark.parametrize("rolls", [[8, 1], [1, 8]])
def test_each_side_of_an_exchange_pays_once_and_its_last_turn_is_at_full_strength(rolls):
    game = fight(
        "fire F R; fire R F", "F fireteam 0502 ammo=1", "R rifle_team 0506 ammo=2", watch="ask", ammo="on", checks=rolls
    )
    assert [len(rolled) for _, rolled in handfuls(game, "Firepower")] == [5, 5]
    assert [unit(game, name).tag(Supply).turns for name in "FR"] == [0, 1]


def shelled(gun, orders="", **keys):
    battery = f"[{{id: G, type: {gun}, pending: {{kind: he, hex: 0506, due: 1, listed: yes}}}}]"
    game = fight(f"{orders}; until 1 artillery", us_batteries=battery, saves=[10] * 9, morale=[8] * 9, **keys)
    return next(line.attack.odds.pool for line in game.log() if line.attack and line.attack.odds.by == "G")


@pytest.mark.parametrize(
    ("gun", "ground", "scored", "needs"),
    [
        ("mortar", {}, 3, 7),
        ("howitzer", {}, 4, 7),
        ("howitzer", {"town": "[0506]"}, 3, 6),
        ("howitzer", {"woods": "[0506]"}, 3, 6),
        ("howitzer", {"defilade": "[0505/0506]"}, 4, 7),
    ],
)
def test_shells_score_half_their_column_and_are_saved_at_minus_three(gun, ground, scored, needs):
    pool = shelled(gun, **ground)
    assert (pool.dice, pool.sides, pool.save_needs) == (scored, None, needs)


def test_a_flanked_team_saves_worse_against_shells_too():
    assert shelled("mortar", "fire F R; pass; fire E R", us="F fireteam 0502; E fireteam 0510").save_needs == 9


def test_an_export_keeps_the_fit_figures():
    assert dice(exported(fight("fire F R", firepower=hits(1), saves=[1], morale=[8])), "R", "F") == "4d8"


@pytest.mark.parametrize(
    ("count", "sides", "bonus", "morale", "fit", "failed"),
    [(3, 8, 0, 8, 4, 0), (4, 6, -2, 10, 2, 0), (3, 12, 5, 6, 1, 1), (2, None, -7, 12, 3, 2), (0, None, 0, 8, 2, 0)],
)
def test_the_chances_agree_with_counting_every_roll(count, sides, bonus, morale, fit, failed):
    # One die's outcomes as (hit, casualty, failure), each with its number of ways.
    one = Counter(
        (hit := shot >= 4, hit and (save == 1 or save + bonus < 5), hit and nerve <= 3)
        for shot, save, nerve in product(range(1, sides + 1) if sides else [4], range(1, 11), range(1, morale + 1))
    )
    scored, fallen, other = [0.0] * (count + 1), [0.0] * (fit + 1), Counter()
    for roll in product(one, repeat=count):
        chance = 1.0
        for outcome in roll:
            chance *= one[outcome] / one.total()
        hit, down, failures = (sum(outcome[part] for outcome in roll) for part in range(3))
        scored[hit] += chance
        fallen[min(down, fit)] += chance
        other["pinned"] += chance * (down < fit and failed + failures >= 1)
        other["suppressed"] += chance * (down < fit and failed + failures >= 2)
        other["unharmed"] += chance * (down == failures == 0)
    terms = (Term("any", bonus, "G4", ""),)
    pool = Pool(dice=count, sides=sides, saves=terms, morale=morale, figures=fit, failures=failed)
    prospect, chances = pool.prospect, pool.chances()
    assert (list(prospect.hits), list(prospect.casualties)) == (pytest.approx(scored), pytest.approx(fallen))
    assert {name: getattr(prospect, name) for name in other} == pytest.approx(dict(other))
    assert (chances[Result.K], chances[Result.NONE]) == pytest.approx((36 * fallen[-1], 36 * other["unharmed"]))
    assert sum(chances.values()) == pytest.approx(36)
