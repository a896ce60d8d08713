"""The computer allows for rules that a club has written."""

import pytest
from msgspec import structs

from firefight.ai.contacts import Contact
from firefight.ai.goals import turns_for
from firefight.ai.threats import Threats
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.words import Refused
from firefight.rules.base.odds import odds_if_seen
from tests.ai.kit import advice, orders, play
from tests.ai.test_estimates import situation_of
from tests.rules.kit import battle, moving, unit

RULES = """
- {id: C1, name: a, when: {target: {class: tank, terrain: woods}}, shift: -2}
- {id: C2, name: b, when: {firer: {side: ussr, terrain: town}, range: {min: 4, max: 13}}, shift: 1}
- {id: C3, name: c, when: {weapon: [sagger, 105mm], range: {min: 17}, target: {terrain: clear}}, forbid: fire}
- {id: C4, name: d, when: {higher: firer, firer: {type: m60a1}}, shift: 1}
- {id: C5, name: e, when: {higher: target, kind: aimed}, shift: -1}
- {id: C6, name: f, when: {kind: halt}, forbid: fire}
"""


def harm(situation, view, firer, target):
    try:
        return situation.gunnery.harm_of(odds_if_seen(view, Shot(AttackKind.AIMED, firer, target.hex, target)))
    except Refused:
        return 0


@pytest.mark.parametrize(("kind", "place"), [("bmp", "0101"), ("t62", "0102"), ("t62", "0124")])
def test_its_tables_match_the_odds_from_every_hex(kind, place):
    ground = {"size": "[1, 24]", "woods": "[0102, 0109, 0120]", "town": "[0101]", "levels": "{1: [0112-0115, 0124]}"}
    flat = "{heights: {level: 0, woods: 0, town: 0}}"
    view = battle("A m60a1 0105", f"T {kind} {place}", club_rules=RULES, tables=flat, **ground).view("us")
    situation, enemy = situation_of(view), view.units["T"]
    situation.update(view)
    threats = Threats(view, situation.gunnery, situation.vision, [Contact(enemy, 1.0)], situation.worth)
    placed = [structs.replace(view.units["A"], hex=hex) for hex in view.board if hex != enemy.hex]
    lines = threats.lines(situation.ground.indices(tank.hex for tank in placed))
    outgoing, incoming = threats.outgoing(view.units["A"], lines), threats.incoming(view.units["A"], lines, False)
    assert list(outgoing[0]) == pytest.approx([harm(situation, view, tank, enemy) for tank in placed])
    suffered = situation.gunnery.harm(False, incoming.columns[0, :, -1])
    assert list(suffered) == pytest.approx([harm(situation, view, enemy, tank) for tank in placed])


def test_it_goes_to_the_ground_that_a_club_rule_makes_safe():
    def refuge(side):
        rule = f"[{{id: C1, name: Safe, when: {{target: {{side: {side}, terrain: road}}}}, forbid: fire}}]"
        game = moving(
            "A m113 0510", "T t62 0525", club_rules=rule, roads="[[0610, 0611]]", improved="[0410]", watch="ask"
        )
        return str(advice(game).order)

    assert refuge("us") == "move A 0610"
    assert refuge("ussr") == "pass"


def test_it_takes_a_shot_that_only_a_club_rule_makes_possible():
    rule = "[{id: C1, name: Marksmen, when: {firer: {side: us}}, shift: 12}]"
    tables = "{weapons: {105mm: {tank: {60: 0}}}}"
    assert str(advice(battle("A m60a1 0502", "T t62 0530", tables=tables, watch="ask")).order) == "pass"
    assert (
        str(advice(battle("A m60a1 0502", "T t62 0530", tables=tables, club_rules=rule, watch="ask")).order)
        == "fire A T"
    )


def test_it_does_not_stop_where_it_could_never_leave():
    rule = "[{id: C1, name: Bog, when: {unit: {terrain: woods}}, forbid: move}]"
    prize = "{objectives: [{hex: 0512, points: 10}]}"
    game = moving("A m60a1 0501", "T mtu 2070", club_rules=rule, woods="[0105-0905]", victory=prize, turns=5)
    assert orders(play(game), "move")
    assert unit(game, "A").hex.row > 5


@pytest.mark.parametrize(
    ("when", "points", "turns"),
    [("{class: tank}", -1.5, 10), ("{class: tank}", 1, 5), ("{class: apc}", -2, 6), ("{terrain: clear}", -2, 6)],
)
def test_a_long_march_is_timed_at_the_pace_that_club_rules_allow(when, points, turns):
    rule = f"[{{id: C1, name: Going, when: {{unit: {when}}}, points: {points}}}]"
    view = moving("A m60a1 0501", "T mtu 2070", club_rules=rule).view("us")
    assert turns_for(view, view.units["A"], 30.0) == turns
