"""A club's own rules: each condition from both sides, each effect, and their words."""

import pytest

from firefight.engine.words import Refused
from firefight.reports.figures.house_rules import effects
from firefight.reports.figures.replay import rolled_attacks
from firefight.rules.club.effects import clubs_of
from tests.rules.kit import (
    battle,
    column,
    cost,
    exported,
    fault,
    moving,
    odds,
    play,
    refusal,
    reloaded,
    run,
    said,
    scenario,
    shifts,
    unit,
)

TANKS = "A m60a1 0502", "T t62 0512"


def rule(when, effect="shift: -1"):
    return f"[{{id: C1, name: Ours, when: {{{when}}}, {effect}}}]"


@pytest.mark.parametrize(
    ("holds", "fails", "keys"),
    [
        ("firer: {side: us}", "firer: {side: ussr}", {}),
        ("target: {class: [apc, tank]}", "target: {class: [apc, foot]}", {}),
        ("target: {type: T-62}", "target: {type: bmp}", {}),
        ("target: {terrain: woods}", "firer: {terrain: woods}", {"woods": "[0512]"}),
        ("firer: {terrain: [town, road]}", "target: {terrain: road}", {"roads": "[[0501, 0502]]"}),
        ("target: {terrain: improved}", "target: {terrain: clear}", {"town": "[0512]", "improved": "[0512]"}),
        ("target: {moved: no, fired: no}", "target: {moved: no, fired: yes}", {}),
        ("weapon: 105mm", "weapon: [mg, tow]", {}),
        ("kind: aimed", "kind: [opportunity, halt]", {}),
        ("range: {min: 10}", "range: {min: 11}", {}),
        ("range: {max: 10}", "range: {max: 9}", {}),
        ("night: yes", "night: no", {"night": "moonlit"}),
        ("night: no", "night: yes", {}),
        ("higher: firer", "higher: target", {"levels": "{1: [0502]}"}),
        ("", "higher: firer", {}),
    ],
)
def test_a_shift_needs_every_condition(holds, fails, keys):
    assert shifts(odds(battle(*TANKS, club_rules=rule(holds), **keys), "A", "T"))["C1"] == -1
    assert "C1" not in shifts(odds(battle(*TANKS, club_rules=rule(fails), **keys), "A", "T"))


@pytest.mark.parametrize(
    ("when", "holds", "fails"),
    [
        ("moved: yes", "moved_on=2", "moved_on=1"),
        ("fired: yes", "fired_on=2", "fired_on=1"),
        ("status: mobility_kill", "status=mobility_kill", "status=suppressed"),
    ],
)
def test_what_a_target_has_done_or_suffered(when, holds, fails):
    keys = {"club_rules": rule(f"target: {{{when}}}"), "start": "{turn: 3}"}
    assert [column(battle(TANKS[0], f"{TANKS[1]} {state}", **keys), "A", "T") for state in (holds, fails)] == [8, 9]


def test_a_forbidden_weapon_leaves_the_others():
    game = battle("A m60a1 0502", "P bmp 0507", club_rules=rule("weapon: 105mm", "forbid: fire"))
    assert odds(game, "A", "P").weapon == "hmg"
    with pytest.raises(
        Refused, match=r"Ours: A cannot take this shot\. Fire with the 105 mm gun is forbidden\. \(C1\)"
    ):
        game.play("fire A P with 105mm")


def test_a_standing_order_obeys_a_prohibition():
    def shots(when):
        game = moving("A m60a1 0502", "T t62 0512 watch=1", "move A 0503", club_rules=rule(when, "forbid: fire"))
        return sum(bool(line.attack) for line in game.log())

    assert (shots("kind: opportunity"), shots("kind: aimed")) == (0, 1)


def test_area_fire_knows_only_the_hex():
    def working(target):
        game = battle("A m60a1 0502", "R rifle_team 0507", woods="[0507]", club_rules=rule(f"target: {{{target}}}"))
        return shifts(game.preview("area A 0507"))

    assert "C1" in working("class: foot, terrain: woods, side: ussr")
    assert "C1" not in working("type: rifle_team")
    assert "C1" not in working("moved: no")


def test_points_are_judged_where_the_move_begins():
    keys = {"club_rules": rule("unit: {terrain: town}", "points: -1"), "town": "[0502]"}
    assert [cost(moving("A m60a1 0502", **keys), f"move A {run(3, last)}") for last in (6, 7)] == [4, "C1"]
    assert cost(moving("A m60a1 0501", **keys), f"move A {run(2, 5)}") == 5
    assert cost(moving("A m60a1 0502", club_rules=rule("", "points: 1")), f"move A {run(3, 8)}") == 6


@pytest.mark.parametrize("when", ["terrain: woods", "moved: yes"])
def test_a_prohibition_stops_the_next_move_and_not_this_one(when):
    keys = {"club_rules": rule(f"unit: {{{when}}}", "forbid: move"), "woods": "[0503-0504]"}
    game = moving("A m60a1 0502", "T t62 2070", "move A 0503 0504", **keys)
    assert unit(game, "A").hex == "0504"
    assert refusal(play(game, "until 2 movement"), "move A 0505") == "C1"


def test_the_log_names_a_rule_only_to_those_who_see_the_unit():
    assert "column 8 with Ours (C1) −1, rolls 12" in said(battle(*TANKS, "fire A T", club_rules=rule("")))
    keys = {"club_rules": rule("unit: {class: tank}", "points: -0.5"), "hidden": "face_down", "woods": "[0506]"}
    game = moving(*TANKS, "move A 0503", **keys)
    assert "A has −0.5 MP for Ours (C1)." in said(game, "us")
    assert "C1" not in said(game, "ussr")


def test_a_refusal_is_quick_to_blame_many_rules():
    rules = [{"id": f"C{number}", "name": "Mud", "points": -0.25} for number in range(1, 51)]
    assert refusal(moving(*TANKS, club_rules=rules), "move A 0503") == "C1"


def test_the_report_keeps_rules_with_like_ids_apart():
    rules = """[
        {id: C1, name: a, when: {night: yes}, shift: 1}, {id: C10, name: b, shift: -1}, {id: C2, name: c, points: 1}
    ]"""
    game = battle(*TANKS, "fire A T; until 1 movement; pass; move T 0513", club_rules=rules)
    found = {effect.rule.id: effect for effect in effects(game, rolled_attacks(game))}
    assert [len(found[name].shots) for name in ("C1", "C10")] == [0, 1]
    assert found["C2"].tally.figures == {"Moves made under it": {"us": 0, "ussr": 1}}


def test_a_save_and_an_export_hold_the_rules():
    game = battle(*TANKS, club_rules=rule("range: {max: 12}"))
    assert column(reloaded(game), "A", "T") == column(exported(game), "A", "T") == 8


@pytest.mark.parametrize(
    ("when", "effect", "words"),
    [
        ("target: {class: tank, terrain: woods}", "shift: -2", "Fire at a tank in woods shifts −2."),
        ("unit: {class: [tank, apc]}", "points: -1", "A tank or APC has 1 MP less."),
        ("weapon: tow, range: {max: 4}", "forbid: fire", "Fire with the TOW within 4 hexes is forbidden."),
        ("night: yes", "shift: 1", "At night, all fire shifts +1."),
        (
            "unit: {type: m113, fired: yes}",
            "forbid: move",
            "An M113 carrier that has fired this turn or last cannot move.",
        ),
    ],
)
def test_a_rule_is_told_in_a_sentence(when, effect, words):
    assert clubs_of(scenario(club_rules=rule(when, effect)))[0].summary == words


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (rule("target: {status: low_ammo}"), "'low_ammo' is a secret"),
        (rule("firer: {status: [suppressed, spotted]}"), "'spotted' is a secret"),
        (rule("target: {class: decoy}"), "is a secret"),
        (rule("kind: area, target: {moved: yes}"), "what stands there is a secret"),
        (rule("target: {type: tank}"), "write 'class: tank'"),
        (rule("weapon: toe"), "did you mean 'tow'"),
        (rule("target: {side: us, type: t62}"), "no unit has the side, class and type"),
        (rule("range: {min: 5, max: 4}"), "put the lower in 'min'"),
        (rule("unit: {class: tank}"), "write 'firer' or 'target'"),
        (rule("kind: aimed", "points: 1"), "'kind' is about a shot"),
        (rule("", "shift: 1, points: 1"), "a rule has one effect"),
        ("[{id: C1, name: Idle}]", "has no effect"),
        ("[{id: H4, name: Mine, shift: 1}]", "such as C1"),
        ("[{id: C1, name: a, shift: 1}, {id: c1, name: b, shift: 1}]", "such as C2"),
        (f"[{{id: C1, name: {'x' * 41}, shift: 1}}]", "1 to 40 characters"),
        ([{"id": f"C{number}", "name": "a", "shift": 1} for number in range(51)], "the limit is 50"),
    ],
)
def test_a_faulty_rule_gets_one_error_with_a_remedy(rules, complaint):
    errors = fault(club_rules=rules).splitlines()
    assert len(errors) == 1
    assert complaint in errors[0]
