"""No condition that a club may write gives away a secret."""

from itertools import islice, permutations
from typing import get_args

import pytest

from firefight.board import Hex
from firefight.engine.shots import AttackKind, Shot
from firefight.rules.ammunition import Supply
from firefight.rules.club.conditions import PublicStatus, ShotKind, When, Who
from tests.properties.twins import Leak, Twins

STEPS = 61
BEHIND_THE_WOODS = Hex.parse("0304"), Hex.parse("1404")
ABOUT_A_UNIT = {
    "side": "us",
    "class": ["tank", "foot"],
    "type": ["bmp", "m113", "fireteam", "mg_team"],
    "terrain": ["woods", "road", "improved"],
    "status": get_args(PublicStatus),
    "moved": True,
    "fired": False,
}
ABOUT_A_SHOT = {
    "weapon": ["mg", "law", "sagger"],
    "kind": get_args(ShotKind)[1:],
    "range": {"min": 3, "max": 6},
    "night": True,
    "higher": "firer",
}
SHOTS = [
    *({who: {key: value}} for who in ("firer", "target") for key, value in ABOUT_A_UNIT.items()),
    *({key: value} for key, value in ABOUT_A_SHOT.items()),
]
EFFECTS = [
    *({"when": when, "shift": (-1) ** number} for number, when in enumerate(SHOTS)),
    *({"when": {"unit": {key: value}}, "points": 0.5} for key, value in ABOUT_A_UNIT.items()),
    {"when": {"target": {"class": "foot", "terrain": "woods"}, "range": {"min": 5}}, "forbid": "fire"},
    {"when": {"unit": {"class": "apc", "fired": True}}, "forbid": "move"},
]
RULES = [{"id": f"C{number}", "name": f"Rule {number}", **effect} for number, effect in enumerate(EFFECTS, 1)]


def test_every_condition_is_tried():
    assert set(ABOUT_A_UNIT) == set(Who.__struct_encode_fields__)
    assert {*ABOUT_A_SHOT, "firer", "target", "unit"} == set(When.__struct_encode_fields__)


def verdicts(game, observer):
    """Which rules hold, by the whole truth, for each move and shot among the units that the observer can see.

    The twins let a shot's odds pass as disclosed, so the rules are also asked about every shot that is not taken.
    """
    state, found = game.state, set()
    seen = [unit for unit in state.counters() if unit.spotted or unit.side is observer]
    shots = [Shot(AttackKind.AIMED, a, b.hex, b) for a, b in permutations(seen, 2) if a.side is not b.side]
    shots += [Shot(AttackKind.AREA, unit, hex) for unit in seen for hex in BEHIND_THE_WOODS]
    for rule in game.scenario.club_rules:
        if rule.is_about_moves:
            found |= {(rule.id, unit.id) for unit in seen if rule.when.fits_move(state, unit)}
        else:
            found |= {(rule.id, it.firer.id, it.hex) for it in shots if rule.when.fits_shot(state, it, "mg")}
    return found


def rules_that_held(twins):
    held = set()
    for _ in islice(twins.lock_step(), 0, STEPS, 5):
        twins.check(legal_orders=False)
        one, other = (verdicts(game, twins.observer) for game in twins.games)
        if one != other:
            raise Leak("club rules", one ^ other)
        held |= {rule for rule, *_ in one}
    return held


@pytest.mark.parametrize(("hidden", "seed"), [("blind", 5), ("face_down", 4)])
def test_twins_look_alike_under_club_rules(hidden, seed):
    assert len(rules_that_held(Twins(seed, hidden, club_rules=RULES, ammo="on"))) >= 20


@pytest.mark.parametrize(
    "secret", [lambda unit: unit.tag(Supply) and unit.tag(Supply).turns % 2, lambda unit: unit.watch == "ask"]
)
def test_a_condition_on_a_secret_would_be_caught(secret, monkeypatch):
    monkeypatch.setattr(Who, "describes", lambda who, unit, turn: bool(secret(unit)))
    with pytest.raises(Leak, match="club rules"):
        rules_that_held(Twins(4, "face_down", club_rules=RULES[-1:], ammo="on"))
