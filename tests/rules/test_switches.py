"""Each ruling that adds to a house rule, on and off, and the guest rules' less obvious numbers."""

import pytest

from firefight.seat.threats import forecast
from tests.rules.kit import battle, column, cost, exported, moving, play, refusal, unit


def evading(switch, us, orders="", **keys):
    return battle(us, "T t62 0512", orders, rules="evasive", tables=f"{{evasive: {{{switch}}}}}", **keys)


@pytest.mark.parametrize(("switch", "wanted"), [("", 9), ("must_move: no", 7)])
def test_an_evader_need_not_move(switch, wanted):
    game = evading(switch, "A m60a1 0502", "evade A; until 2 fire", phase="movement")
    assert column(game, "T", "A") == column(exported(game), "T", "A") == wanted


@pytest.mark.parametrize(("switch", "wanted"), [("", "H3"), ("after_firing: yes", None)])
def test_an_evader_may_have_fired(switch, wanted):
    assert refusal(evading(switch, "A m60a1 0502", "fire A T; until 1 movement"), "evade A") == wanted


@pytest.mark.parametrize(("switch", "wanted"), [("", "H3"), ("must_be_mobile: no", None)])
def test_an_evader_may_be_immobile(switch, wanted):
    assert refusal(evading(switch, "A m60a1 0502 status=mobility_kill", phase="movement"), "evade A") == wanted


@pytest.mark.parametrize(("switch", "wanted"), [("", 0), ("reaction_fire: yes", 1)])
def test_an_evader_may_react(switch, wanted):
    game = evading(switch, "A m60a1 0502 watch=1", "evade A; pass; pass; move T 0511", phase="movement")
    assert sum(bool(line.attack) for line in game.log()) == wanted


def layer(needs_lay, orders, start="0502"):
    keys = {"rivers": "[0502/0503, 0502/0602]", "tables": f"{{bridge_layers: {{needs_lay: {needs_lay}}}}}"}
    game = moving(f"L avlb {start} facing=S", "T t62 2070", orders, rules="bridge_layers facing", **keys)
    return [line.text for line in game.log() if line.milestone == "bridge"]


def test_a_layer_may_start_by_keeping_still():
    assert layer("yes", "until 5 movement") == layer("no", "until 3 movement") == []
    assert layer("no", "until 4 movement") == ["A bridge now spans 0502/0503."]
    assert layer("no", "move L 0502; until 4 movement", start="0501") == []
    assert layer("no", "until 3 movement; lay L 0502/0602; until 4 movement") == ["A bridge now spans 0502/0602."]


def test_a_pivot_may_be_the_whole_move():
    game = moving("A m60a1 0505 facing=S", rules="facing", tables="{facing: {pivot_then_move: no}}")
    orders = "move A 0605", "move A back 0605", "move A 0506 0606", "move A back 0504", "pivot A N"
    assert [cost(game, order) for order in orders] == ["H4", "H4", 2, 2, 1]


@pytest.mark.parametrize(("before", "columns"), [("yes", [10, 10]), ("no", [10, 8])])
def test_the_free_turn_may_come_before_reaction_fire(before, columns):
    tables = f"{{facing: {{reaction_before_turn: {before}}}}}"
    watchers = "T t62 0512 watch=1; U t62 0512 watch=ask"
    game = moving("A m60a1 0505 facing=N", watchers, "move A 0504 0503 face S", rules="facing", tables=tables)
    first = next(line.attack.odds.column for line in game.log() if line.attack)
    assert [first, play(game, "pass").preview("fire U A").column] == columns
    assert (unit(game, "A").hex, unit(game, "A").spent) == ("0503", 2)


@pytest.mark.parametrize(("before", "columns"), [("yes", [10, 10]), ("no", [10, 8])])
def test_the_forecast_of_a_move_follows_that_switch(before, columns):
    tables = f"{{facing: {{reaction_before_turn: {before}}}}}"
    game = moving("A m60a1 0505 facing=N", "T t62 0512", rules="facing", tables=tables)
    threats = forecast(game.view(), game.preview("move A 0504 0503 face S")).threats
    assert [exposure[1][0].odds.column for exposure in threats] == columns


@pytest.mark.parametrize(("share", "wanted"), [(0.5, "G5"), (0.75, 5)])
def test_how_late_an_obstacle_may_be_tried(share, wanted):
    keys = {"guest_rules": "[vehicle_drills]", "tables": f"{{vehicle_drills: {{obstacle_share: {share}}}}}"}
    assert cost(moving("A m60a1 0502", walls="[0505/0506]", **keys), "move A 0503 0504 0505 0506") == wanted


@pytest.mark.parametrize("reach", [1, 3])
def test_how_far_a_flame_goes(reach):
    keys = {"guest_rules": "[flamethrowers]", "tables": f"{{flamethrowers: {{reach: {reach}}}}}"}
    teams = "; ".join(f"R{row} rifle_team 050{row}" for row in range(3, 8))
    assert len(battle("F fireteam 0502 flamethrower=1", teams, **keys).preview("flame F 0503")) == reach
