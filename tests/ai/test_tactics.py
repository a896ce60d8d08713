"""Each thing that the computer is said to do, in a position that calls for it, and often one that does not."""

import pytest

from firefight.board import Hex, Hexside, Sight
from firefight.engine.shots import AttackKind
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.setup import mines_of
from firefight.rules.base.victory import points
from firefight.rules.bridge_layers import bridges
from tests.ai.kit import advice, orders, play, verb
from tests.support import game_of

RIVER = [f"06{row:02}/07{other:02}" for row in range(1, 8) for other in (row, row + 1) if other < 8]


def battle(us, ussr, ground="size: [20, 7]", more="", hidden="none", options="", turns=6, phase="fire", first=1):
    return game_of(
        f"turns: {turns}\nmap: {{{ground}}}\noptions: {{hidden: {hidden}, {options}}}\nstart: {{phase: {phase}}}\n"
        f"dice: {{first: [{first}], initiative: [1, 1, 1, 1]}}\nus: {{{us}}}\nussr: {{{ussr}}}\n{more}"
    )


def units(*plans):
    """Each is ``id type hex facing``, and then anything else."""
    written = []
    for plan in plans:
        name, kind, place, *rest = plan.split(maxsplit=4)
        where = f"hex: {place}" if place.isdigit() else f"in: {place}"
        facing = [f"facing: {rest[0]}"] if rest else []
        written.append("{" + ", ".join([f"id: {name}, type: {kind}", where, *facing, *rest[1:]]) + "}")
    return f"units: [{', '.join(written)}]"


def objective(hex, holder=None, worth=8):
    return f"victory: {{objectives: [{{hex: {hex}, points: {worth}{f', held_by: {holder}' if holder else ''}}}]}}"


FAR_TEAM = units("R1 mg_team 2001")


def test_it_takes_the_flank_shot_and_says_why():
    game = battle(units("A1 m60a1 0204 SE"), units("T1 t62 1603 NW", "T2 t62 1605 SE"))
    decision = advice(game)
    assert str(decision.order) == "fire A1 T2"
    assert decision.why == "A1 can hit T2 in the flank on column 10, where the chance to destroy it is 83%."


def test_it_silences_the_gun_that_has_yet_to_fire():
    game = battle(units("A1 m60a1 0204 SE", "A2 m60a1 0205 SE"), units("T1 t62 0903 NW", "T2 t62 0905 NW"), first=6)
    game.play("area T1 0101")
    game.play("pass")
    assert advice(game).order.target == "T2"


def test_it_moves_round_to_a_flank():
    game = battle(
        units("A1 m60a1 0704 SE"),
        units("T1 t62 0906 NW"),
        "size: [14, 9], town: [0906]",
        options="house_rules: [facing]",
        more="orders: [area T1 0101, pass, pass]",
        first=6,
    )
    while game.deciding == "ussr":
        game.play("pass")
    game.play(advice(game).order)
    while game.deciding == "ussr":
        game.play("pass")
    odds = game.preview(advice(game).order)
    assert odds.kind is AttackKind.HALT
    assert "flank" in [shift.name for shift in odds.shifts]


def under_a_spent_gun(unit, ground):
    """The US is ahead, so has no need to attack, and the tank that sees it cannot fire again this turn."""
    more = objective("0104", "us") + "\norders: [area T1 0101, pass, pass]"
    game = battle(
        units(unit), units("T1 t62 2004 NW"), f"size: [20, 7], {ground}", more, options="house_rules: [facing]", first=6
    )
    return next((order for order, view in play(game) if view.turn == 1 and verb(order) in ("move", "pivot")), None)


@pytest.mark.parametrize("cover", ["improved: [0304]", "defilade: [0304/0404, 0304/0403]"])
def test_it_gets_into_cover(cover):
    assert under_a_spent_gun("P1 m113 0303 SE", cover).destination == "0304"


def test_it_turns_its_front_to_the_threat():
    order = under_a_spent_gun("A1 m150 0204 NW", "improved: [0204]")
    assert (verb(order), order.face) in (("pivot", "NE"), ("pivot", "SE"))


def test_it_waits_in_overwatch_and_fires_at_a_mover():
    game = battle(
        units("A1 m60a1 0304 SE"),
        units("T1 t62 1304 NW"),
        "size: [20, 7], town: [0304], woods: [1201-1207]",
        objective("0304", "us"),
    )
    given = play(game, ussr="greedy", until="fire")
    order, view = next(pair for pair in given if pair[0].actor == "A1")
    assert order.check(view).kind is AttackKind.OPPORTUNITY


@pytest.mark.parametrize(("screen", "evades"), [("", True), (", woods: [1501-1507]", False)])
def test_it_evades_only_under_fire(screen, evades):
    game = battle(
        units("P1 m113 0204 SE"),
        units("T1 t62 2004 NW"),
        "size: [20, 7]" + screen,
        objective("0604"),
        phase="movement",
        turns=2,
    )
    assert verb(advice(game).order) == ("evade" if evades else "pass")


def test_it_mounts_carries_and_unloads_a_team():
    game = battle(
        units("P1 m113 0204 SE", "F1 fireteam 0204"),
        FAR_TEAM,
        "size: [20, 7], woods: [1901-1907], town: [1504]",
        objective("1504"),
        turns=8,
    )
    given = play(game)
    unloading = next(order for order in orders(given, "move") if order.ending == "unload")
    assert orders(given, "mount")
    assert unloading.actor == "P1"
    assert game.state.units["F1"].hex.distance(Hex.parse("1504")) <= 3


def test_it_overruns_a_team_in_the_objective_on_the_last_turn():
    game = battle(units("A1 m60a1 0204 SE"), units("R1 mg_team 0504"), more=objective("0504", "ussr"), turns=1)
    assert [order.destination for order in orders(play(game), "overrun")] == ["0504"]


def test_a_bridge_layer_joins_the_tanks_that_wait_at_its_site():
    game = battle(
        units("601 avlb 0504 SE", "A1 m60a1 0603 SE", "A2 m60a1 0603 SE"),
        units("R1 mg_team 2001"),
        f"size: [20, 7], rivers: [{', '.join(RIVER)}], woods: [0901-0907]",
        objective("1004", "ussr"),
        turns=14,
    )
    assert [view.turn for order, view in play(game) if verb(order) == "lay"] == [2]


def test_it_lays_a_bridge_under_smoke_and_crosses():
    game = battle(
        units("601 avlb 0204 SE", "A1 m113 0104 SE")
        + ", batteries: [{id: MOR, type: mortar, fpf: 0201, planned: [1804]}]",
        units("T1 brdm 1804 NW"),
        f"size: [20, 7], rivers: [{', '.join(RIVER)}]",
        objective("1004", "ussr"),
        turns=9,
    )
    given = play(game)
    (bridge,) = bridges(game.state)
    assert [order.hexside for order in orders(given, "lay")] == [bridge]
    crossing = next(view for order, view in given if verb(order) == "move" and bridge.high in dict(order.path))
    assert any(kind.__name__ == "Smoke" for kind in crossing.markers)
    assert game.outcome.winner == "us"


def test_it_shells_a_listed_team_but_not_beside_its_own():
    def calls(post):
        guns = ", batteries: [{id: HOW, type: howitzer, planned: [1504], missions: {smoke: 0, mines: 0}}]"
        friends = units(f"F1 fireteam {post}", f"F2 fireteam {post}")
        game = battle(friends + guns, units("R1 rifle_team 1504"), phase="artillery", options="house_rules: []")
        return str(advice(game).order)

    assert (calls("0204"), calls("1404")) == ("call HOW 1504 he", "pass")


def test_it_lights_the_enemy_by_battery_and_by_hand():
    guns = ", batteries: [{id: MOR, type: mortar, planned: [1604], missions: {he: 0, smoke: 0}}]"
    dark = {"options": "night: overcast, house_rules: []"}
    game = battle(units("A1 m60a1 0204") + guns, units("T1 t62 1604"), phase="artillery", **dark)
    assert str(advice(game).order) == "call MOR 1604 flare"
    game = battle(units("A1 m60a1 0204", "G1 mg_team 0504 N flares: 1"), units("T1 t62 1504"), **dark)
    order = advice(game).order
    assert verb(order) == "flare"
    assert order.hex.distance(Hex.parse("1504")) <= 5


@pytest.mark.parametrize(("rounds", "fires"), [(1, False), (10, True)])
def test_it_saves_its_last_missile_from_a_poor_shot(rounds, fires):
    game = battle(
        units(f"D1 dragon_team 0204 N rounds: {{dragon: {rounds}}}"),
        units("P1 mtu 1504 NW"),
        "size: [20, 7], town: [0204, 1504]",
        objective("0204", "us"),
        options="ammo: on, night: moonlit",
        turns=12,
    )
    assert (verb(advice(game).order) == "fire") == fires


def test_it_leaves_by_its_edge_with_its_passengers():
    game = battle(
        units("P1 m113 1004 SW", "F1 fireteam P1"),
        FAR_TEAM,
        more="victory: {exits: [{side: us, edge: west, points: 3}]}",
    )
    play(game)
    assert points(game.state, game.outcome.winner) == 6


@pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])
def test_it_reaches_a_far_objective_with_no_turn_to_spare(level):
    game = battle(
        units("A1 m60a1 0204 SE"), FAR_TEAM, "size: [20, 7], woods: [1901-1907]", objective("1604", "ussr"), turns=3
    )
    play(game, level)
    assert game.outcome.winner == "us"


def test_it_goes_round_known_mines():
    game = battle(
        units("A1 m60a1 0204 SE") + ", mines: [0403, 0404, 0405]",
        FAR_TEAM,
        "size: [20, 7], woods: [1901-1907]",
        objective("0704"),
    )
    entered = {hex for order in orders(play(game), "move") for hex, _ in order.path}
    assert "0704" in entered
    assert not entered & {"0403", "0404", "0405"}


def test_carriers_follow_the_tanks():
    game = battle(
        units("A1 m60a1 0204 SE", "P1 m113 0403 SE", "A2 m150 0405 SE"),
        FAR_TEAM,
        "size: [20, 7], woods: [1901-1907]",
        objective("1704"),
        turns=8,
    )
    first, *others = orders([pair for pair in play(game) if pair[1].turn == 1], "move")
    assert first.actor == "A1"
    assert others
    assert all(order.destination.column <= first.destination.column for order in others)


@pytest.mark.parametrize(("kind", "ending"), [("m60a1", "halt"), ("m150", None)])
def test_it_halts_only_with_a_weapon_that_can_then_fire(kind, ending):
    more = objective("0504") + "\norders: [area T1 0101, pass, pass]"
    game = battle(
        units(f"A1 {kind} 0204 SE"), units("T1 t62 2004 NW"), more=more, options="house_rules: []", turns=1, first=6
    )
    assert [order.ending for order in orders(play(game), "move")] == [ending]


@pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])
def test_a_guard_with_nothing_to_gain_keeps_still(level):
    ground = "size: [20, 7], woods: [1901-1907]"
    game = battle(units("A1 m60a1 0404 SE", "P1 m113 0304 SE"), FAR_TEAM, ground, objective("0404", "us"))
    assert not orders(play(game, level), "move")


@pytest.fixture
def defence():
    us = (
        units("A1 m60a1 0101 NW", "F1 fireteam 0107") + ", setup: {zone: [0101-0507], mines: 4, mine_zone: [0501-0907]}"
    )
    ground = f"size: [20, 7], town: [0404, 0503], rivers: [{', '.join(RIVER)}], bridges: [0604/0704]"
    return battle(
        us + ", batteries: [{id: MOR, type: mortar}]", units("T1 t62 2004 NW"), ground, objective("0404", "us"), "blind"
    )


def test_it_sets_up_in_cover_facing_the_enemy_with_mines_and_a_target_list(defence):
    play(defence, until="pass")
    state = defence.state
    tank, team = state.units["A1"], state.units["F1"]
    assert {tank.hex, team.hex} <= state.board.town
    assert tank.facing in ("NE", "SE")
    assert len(mines_of(state, "us")) == 4
    assert Hexside.parse("0604/0704") in mines_of(state, "us")
    (battery,) = batteries_of(state, tank.side)
    assert len(battery.plan.planned) == 2
    assert 1 < min(battery.plan.fpf.distance(unit.hex) for unit in (tank, team)) <= 3
    assert all(hex.column > 5 for hex in battery.plan.targets)


def test_the_elite_goes_round_ground_that_a_gun_watches():
    game = battle(
        units("A1 m113 0202 SE"),
        units("T1 brdm 1020 N status: [mobility_kill]"),
        "size: [20, 20], woods: [0304-1704]",
        objective("1805"),
        turns=9,
    )
    entered = [hex for order in orders(play(game, "elite"), "move") for hex, _ in order.path]
    assert "1805" in entered
    clear = Sight(game.state.board).clear
    assert sum(clear(hex, Hex.parse("1020")) for hex in entered[: entered.index("1805")]) <= 2
