"""Every kind of quick battle, judged from the finished scenario, and the buying of its forces."""

import re
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest
from msgspec import structs

from firefight.design.country import Country, Course, Water, generate_map
from firefight.design.country.geometry import banks, middle_of
from firefight.design.quick import (
    MINEFIELD,
    Engagement,
    Item,
    Kind,
    Strength,
    Terms,
    UnplayableError,
    quick_battle,
    units_of,
)
from firefight.engine.scenario import Darkness
from firefight.engine.words import SIDES, Side
from firefight.files.cautions import cautions
from firefight.files.games import new_game
from firefight.files.nodes import parse
from firefight.files.rulesets import read_ruleset
from firefight.files.scenarios import scenario_from, shipped_ruleset, to_yaml
from firefight.game.faults import faults
from firefight.rules.base.spotting import would_spot
from firefight.rules.bridge_layers import LaidBridge
from firefight.rules.schema import Options

COURSES = [course for course in Course if course is not Course.ANY]


@cache
def country(seed=0, size=(14, 12), course=Course.NORTH_SOUTH, water=Water.RIVER):
    return generate_map(seed, Country(size, water=water, course=course))


def rules(**options):
    return structs.replace(shipped_ruleset(), options=Options(**options))


def hexes(force):
    return [unit.hex for unit in force.units if unit.hex]


def check_battle(battle, terms):
    assert (faults(battle), list(cautions(battle))) == ([], [])
    board, goals = battle.map.board(battle.tables.heights), battle.victory.objectives
    assert len({goal.hex for goal in goals}) == 3
    assert goals[1].points + goals[2].points > goals[0].points > goals[1].points
    assert all(f"{goal.name} ({goal.hex})" in battle.briefing for goal in goals)
    if board.rivers:
        assert all(
            set(hexes(battle.us)) <= bank or set(hexes(battle.ussr)) <= bank for bank in banks(board, board.rivers)
        )
    side = Side.US if terms.kind is Kind.MEETING else terms.attacker
    (x, y), (x0, y0) = middle_of(hexes(battle.force(side))), middle_of(hexes(battle.force(side.enemy)))
    quarter = re.search(r"from the ([a-z-]+)", battle.briefing)[1]
    across, down = ("east" in quarter) - ("west" in quarter), ("south" in quarter) - ("north" in quarter)
    assert (x - x0) * across + (y - y0) * down > 0
    if terms.kind is not Kind.MEETING:
        defence = battle.force(side.enemy)
        assert {goal.held_by for goal in goals} == {side.enemy}
        assert {goal.hex for goal in goals} | set(hexes(defence)) <= set(defence.setup.zone)
        assert defence.batteries and 0 < defence.setup.mines <= len(defence.setup.mine_zone)
    if terms.kind is Kind.CROSSING:
        (bridge,) = board.bridges & board.rivers
        assert bridge in battle.briefing and board.road_sides & board.rivers == {bridge}
        layers = [unit for unit in battle.force(side).units if unit.laying]
        assert layers and not any(layer.hex in battle.force(side).setup.zone for layer in layers)
    night = battle.options.night is not Darkness.OFF
    assert ("flare" in battle.briefing) == night
    for _, _, unit in battle.unit_plans():
        kind = battle.unit_types[unit.type].kind
        assert (unit.night_vision, unit.flares > 0) == (night and kind == "tank", night and kind == "foot")


@pytest.mark.parametrize(("strength", "course"), list(product(Strength, COURSES)))
def test_every_kind_by_day_and_night_is_sound_and_truly_briefed(strength, course):
    seed = list(Strength).index(strength) + COURSES.index(course)
    plan = country(seed, ((10, 10), (14, 12), (20, 14))[seed % 3], course)
    for kind, (number, night) in product(Kind, enumerate((Darkness.OFF, Darkness.OVERCAST))):
        terms = Terms(kind, SIDES[(seed + number) % 2])
        check_battle(quick_battle(seed, plan, strength, terms, rules(night=night)), terms)


def test_a_crossing_survives_its_file_and_is_bridged_when_its_briefing_says():
    battle = quick_battle(0, country(), Strength.PLATOON, Terms(Kind.CROSSING), rules(night=Darkness.MOONLIT))
    assert scenario_from(parse(to_yaml(battle), "battle"), Path("battle")) == battle
    game = new_game(battle, 1)
    promises = re.findall(r"bridged (\S+) as turn (\d)", battle.ussr.briefing)
    assert len(promises) == 2 and min(turn for _, turn in promises) == "2"
    for side, turn in sorted(promises, key=lambda promise: promise[1]):
        while (game.state.turn, game.state.phase) != (int(turn), "movement"):
            assert side not in game.state.all(LaidBridge)
            game.play("pass")
        assert side in game.state.all(LaidBridge)


@pytest.mark.parametrize("attacker", SIDES)
def test_no_defender_can_set_up_where_he_spots_a_bridge_layer(attacker):
    battle = quick_battle(64952, country(64952, (30, 20)), Strength.PLATOON, Terms(Kind.CROSSING, attacker))
    state, defence = new_game(battle, 1).state, battle.force(attacker.enemy)
    scout = state.counters(attacker.enemy)[0]
    viewers = [structs.replace(scout, hex=hex) for hex in {*defence.setup.zone, *hexes(defence)}]
    layers = [state.units[unit.id] for unit in battle.force(attacker).units if unit.laying]
    assert len(layers) == 2 and len(viewers) > 50
    assert not any(would_spot(state, viewers, layer) for layer in layers)


@pytest.mark.parametrize(
    ("water", "options", "remedy"), [(Water.STREAMS, {}, "water to River"), (Water.RIVER, {"house_rules": ()}, "H2")]
)
def test_an_impossible_crossing_is_refused_with_its_remedy(water, options, remedy):
    with pytest.raises(UnplayableError, match=remedy):
        quick_battle(0, country(water=water), Strength.PATROL, Terms(Kind.CROSSING), rules(**options))


@cache
def attack():
    return Engagement(0, country(), Strength.PLATOON, Terms(Kind.ATTACK, Side.US))


def test_what_is_bought_takes_the_field_with_teams_dealt_round_the_carriers():
    us = units_of("m113", "m113", *["fireteam"] * 7) + Counter([Item("batteries", "howitzer")])
    battle = attack().scenario({Side.US: us, Side.USSR: units_of("bmp", "mg_team") + Counter([MINEFIELD])})
    assert Counter(unit.carrier for unit in battle.us.units if unit.type == "fireteam") == {"P1": 3, "P2": 3, None: 1}
    assert [battery.type for battery in battle.us.batteries] == ["howitzer", "mortar"]
    assert not any(unit.carrier for unit in battle.ussr.units)
    assert battle.ussr.setup.mines == attack().issued(Side.USSR)[MINEFIELD] + 1


def test_one_sides_purchase_changes_nothing_of_the_others():
    few, many = (attack().scenario({Side.US: units_of(*["mg_team"] * count)}) for count in (1, 20))
    assert structs.replace(few, us=many.us) == many


@pytest.mark.parametrize(
    ("purchase", "reason"),
    [
        ({}, "needs a vehicle or a team"),
        (units_of(*["m60a1"] * 8), "costs 160 points, and the budget is 140"),
        (units_of("t62"), "cannot buy 't62'"),
        (units_of("m60a1") + Counter([MINEFIELD]), "cannot buy 'minefield'"),
        ({Item("units", "m60a1"): -1}, "below 0"),
        ({Item("units", "m60a1"): 1, Item("batteries", "mortar"): 3}, "no more batteries than 2"),
    ],
)
def test_a_force_that_may_not_be_had_is_refused(purchase, reason):
    with pytest.raises(UnplayableError, match=reason):
        attack().scenario({Side.US: purchase})


@pytest.mark.parametrize("side", Side)
def test_the_computer_spends_its_points_on_forces_that_differ(side):
    market = attack().market(side)
    forces = [market.suggested(Random(seed)) for seed in range(8)]
    for force in forces:
        assert not market.refusal(force)
        assert all(market.refusal_to_add(force, item) for item in force)
    assert any(force != forces[0] for force in forces)


def test_a_clubs_own_and_changed_types_are_sold_as_unmeasured(tmp_path):
    (path := tmp_path / "club.yaml").write_text(
        "unit_types: {mortar: {class: foot, side: us, weapons: [mg]}, m113: {carries: 0}}\n"
        "tables: {weapons: {dragon: {tank: {20: 10}}}}"
    )
    engagement = Engagement(0, country(), Strength.PATROL, rules=read_ruleset(path))
    market = engagement.market(Side.US)
    doubts = {item: ware.doubt.split(":")[0] for item, ware in market.wares.items() if ware.doubt}
    changed = dict.fromkeys(units_of("m113", "dragon_team"), "Changed by the ruleset")
    assert doubts == changed | {Item("units", "mortar"): "Not measured"} and market.caveat
    battle = engagement.scenario({Side.US: units_of("m113", "mortar")})
    assert [(unit.id, unit.carrier) for unit in battle.us.units] == [("P1", None), ("U1", None)]
    assert not attack().market(Side.US).caveat
