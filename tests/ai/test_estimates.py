"""The player's tables must agree with the engine, whose work they stand in for."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from msgspec import structs

from firefight.ai.advisers import advisers_for
from firefight.ai.advisers.drills import Drills
from firefight.ai.artillery import price_of_shells
from firefight.ai.contacts import Contact
from firefight.ai.ground import Ground
from firefight.ai.gunnery import HARM, NO_FACING, Gunnery
from firefight.ai.luck import Luck
from firefight.ai.marches import Gait, Marches
from firefight.ai.shooting import _damage
from firefight.ai.situation import Situation
from firefight.ai.skill import SKILLS
from firefight.ai.threats import SEEN_IN_THE_DARK, STUMBLED_ON, Threats
from firefight.board import DIRECTIONS, Board, Hex
from firefight.engine.shots import AttackKind, Shot
from firefight.engine.tables import MissionKind
from firefight.engine.units import NEVER
from firefight.engine.words import Refused, Result, Side
from firefight.files.games import new_game, read_scenario
from firefight.rules.base.batteries import Battery
from firefight.rules.base.fire import Fire
from firefight.rules.base.odds import odds_if_seen, odds_of
from firefight.rules.base.routes import ways
from firefight.rules.base.sight import sees
from firefight.rules.base.spotting import would_spot
from tests.properties.battles import hasty_order, random_game
from tests.properties.guests import EACH_AND_ALL
from tests.rules.kit import battle
from tests.support import game_of


def situation_of(view):
    return Situation(view, Side.US, SKILLS["veteran"], Luck(0), advisers_for(view))


def beliefs(situation, view, unit, enemy):
    """The computer's tables for a US unit and one certain contact, and its line from the unit's hex."""
    situation.update(view)
    threats = Threats(view, situation.gunnery, situation.vision, [Contact(enemy, 1.0)], situation.worth)
    return threats, threats.lines(situation.ground.indices([unit.hex]))


def duel(us, ussr, **keys):
    """The chance that T has a confirmed shot at A, and the harm that A's shot would do."""
    game = battle(us, ussr, **keys)
    unit, enemy = (structs.replace(game.state.units[name], spotted=False) for name in "AT")
    threats, lines = beliefs(situation_of(game.view("us")), game.view("us"), unit, enemy)
    return threats.incoming(unit, lines, moved=False).chance.item(), threats.outgoing(unit, lines).item()


def test_bearings_match_the_hexes_own():
    ground, centre = Ground(Board(13, 12)), Hex.parse("0606")
    for hex, distance, side in zip(ground.hexes, *ground.bearings(centre), strict=True):
        assert distance == hex.distance(centre)
        assert hex == centre or side in [way.number for way in hex.sides_toward(centre)]


@pytest.mark.parametrize("options", ["", "night: moonlit, ammo: 0", "guest_rules: [firefights]"])
def test_shots_match_the_odds_at_every_range(options):
    view = game_of(f"""
        map: {{size: [1, 40]}}
        options: {{hidden: none, house_rules: [], {options}}}
        us: {{units: [{{id: A, type: m60a1, hex: 0101}}, {{id: D, type: dragon_team, hex: 0101}}]}}
        ussr: {{units: [{{id: B, type: bmp, hex: 0102}}, {{id: R, type: rifle_team, hex: 0102}}]}}
    """).view()
    gunnery, shots = Gunnery(view), 0
    for firer, target, distance in product(view.units.values(), view.units.values(), range(1, 40)):
        if firer.side is not target.side:
            firer = structs.replace(firer, hex=Hex.at(1, 1))
            target = structs.replace(target, hex=Hex.at(1, 1 + distance))
            try:
                harm = gunnery.harm_of(odds_of(view, Shot(AttackKind.AIMED, firer, target.hex, target)))
            except Refused:
                harm = 0
            shots += bool(harm)
            columns, confirmed = gunnery.shots(firer, target)
            assert gunnery.harm(target.on_foot, columns[distance]) * confirmed[distance] == pytest.approx(harm)
    assert shots > 150


@pytest.mark.parametrize(("keys", "share"), [({"night": "moonlit"}, 0.5), ({"night": "moonlit", "ammo": 0}, 0.25)])
def test_night_and_low_ammunition_each_halve_a_shot(keys, share):
    _, by_day = duel("A m60a1 0502", "T t62 0508")
    assert by_day > 0.5
    assert duel("A m60a1 0502", "T t62 0508", **keys) == pytest.approx((share, share * by_day))


@pytest.mark.parametrize(("ground", "hides"), [("scrub", False), ("crops", False), ("town", True)])
def test_only_cover_that_conceals_keeps_a_unit_from_being_spotted(ground, hides):
    keys = {"guest_rules": "[fields]", "hidden": "blind", ground: "[0502, 0516]"}
    chance, harm = duel("A m60a1 0502", "T t62 0516", **keys)
    assert (chance, harm == 0) == (STUMBLED_ON if hides else 1, hides)


@pytest.mark.parametrize(
    ("kit", "steps", "fires"),
    [("", 1, True), ("", 2, False), ("thermal=yes", 2, True), ("ir_searchlight=yes", 1, False), ("radar=yes", 3, True)],
)
def test_night_devices_and_radar_change_what_it_expects_to_spot(kit, steps, fires):
    row = 2 + steps * battle().view().tables.vehicle.spotting.cover
    keys = {"guest_rules": "[sensors, vehicle_drills]", "hidden": "blind", "night": "moonlit", "town": f"[05{row:02}]"}
    _, harm = duel(f"A m60a1 0502 {kit}", f"T t62 05{row:02}", **keys)
    assert (harm > 0) == fires


def test_any_result_short_of_a_kill_may_make_a_crew_bail_out():
    view = battle("A m60a1 0502", "T t62 0542", guest_rules="[vehicle_drills]").view()
    situation, target, odds = situation_of(view), view.units["T"], Fire("A", "T").check(view)
    chances, bails = odds.chances(view.tables), Drills().chance_to_abandon(view, target)
    assert bails and chances[Result.KF] + chances[Result.KMS]
    spared = sum(chances[result] / 36 * (1 - HARM[result]) for result in (Result.KF, Result.KMS, Result.S))
    harm = situation.gunnery.harm_of(odds) + bails * spared
    assert _damage(situation, target, odds) == pytest.approx(harm * situation.worth(target))


def test_a_ranging_shell_costs_a_sixth_of_a_mission():
    view = battle("F fireteam 0502", us_batteries="[{id: G, type: mortar}]").view()
    one, six = (price_of_shells(view, view.all(Battery)["G"], MissionKind.HE, shells) for shells in (1, 6))
    assert 6 * one == pytest.approx(six) and one > 0


def placed_at_random(unit, view, dice):
    """The unit somewhere on the map, as it would be in the next fire phase."""
    return structs.replace(
        unit,
        hex=dice.choice(list(view.board)),
        facing=unit.facing and dice.choice(DIRECTIONS),
        moved_on=dice.choice([NEVER, view.turn]),
        fired_on=dice.choice([NEVER, NEVER, view.turn]),
        spotted=view.options.hidden == "none",
        suppressed=False,
        passengers=(),
    )


def odds_or_none(view, firer, target):
    """The odds without the markers, since the tables leave out the shift for firing past a fire."""
    try:
        return odds_if_seen(replace(view, markers={}), Shot(AttackKind.AIMED, firer, target.hex, target))
    except Refused:
        return None


def usual_chance_to_fire(view, firer, target):
    """The tables take a spotting check as it is against a unit that keeps still and quiet in the open."""
    still = structs.replace(target, moved_on=NEVER, fired_on=NEVER)
    odds = odds_or_none(replace(view, board=Board(view.board.columns, view.board.rows)), firer, still)
    return odds.chance_to_fire if odds else 1


def compare_with_the_engine(situation, view, unit, enemy):
    """Checks both ways along one line, and returns whether the unit has a shot."""
    view = replace(view, units={unit.id: unit, enemy.id: enemy}, blanks=())
    later = replace(view, turn=view.turn + 1)
    threats, lines = beliefs(situation, view, unit, enemy)
    if not len(lines.rows):
        assert not sees(later, unit, enemy.hex, enemy)
        return False

    columns, chance = threats.incoming(unit, lines, unit.moved_on == view.turn, unit.fired_on == view.turn)
    odds = odds_or_none(later, enemy, unit)
    sight = chance.item() / threats.shots_at(unit).confirmed[0, lines.distance.item()]
    if not sees(later, enemy, unit.hex, unit):
        assert sight <= SEEN_IN_THE_DARK + 1e-9
    else:
        assert sight == pytest.approx(1 if would_spot(later, [enemy], unit) else STUMBLED_ON)
    if odds and odds.on_table:
        column = columns[0, 0, unit.facing.number if unit.facing else NO_FACING]
        assert min(column, max(view.tables.profile(unit.on_foot).results)) == odds.column
        assert chance.item() == pytest.approx(sight * odds.chance_to_confirm * usual_chance_to_fire(later, enemy, unit))

    odds, harm = odds_or_none(later, unit, enemy), threats.outgoing(unit, lines).item()
    if not (odds and sees(later, unit, enemy.hex, enemy) and would_spot(later, [unit], enemy)):
        assert harm == 0
    elif odds.on_table:
        once_fired = situation.gunnery.harm_of(structs.replace(odds, hurdle=None))
        assert harm == pytest.approx(once_fired * usual_chance_to_fire(later, unit, enemy))
    return harm > 0


@pytest.mark.parametrize(("seed", "guests"), list(enumerate([(), (), (), *EACH_AND_ALL, *EACH_AND_ALL[-1:] * 4])))
def test_sight_spotting_columns_and_chances_match_the_engine(seed, guests):
    game, dice = random_game(seed, guest_rules=guests)
    while game.deciding and game.state.turn < 2:
        game.play(hasty_order(game.view(), dice))
    view, shots, dice = game.view("us"), 0, Random(seed)
    situation = situation_of(view)
    ours, theirs = ([unit for unit in game.state.counters(side) if not unit.is_decoy] for side in Side)
    for _ in range(200):
        unit, enemy = (placed_at_random(dice.choice(units), view, dice) for units in (ours, theirs))
        enemy = structs.replace(enemy, tags=tuple(tag for tag in enemy.tags if tag.public))
        # Through a corner, the tables take one of the two hexsides.
        if unit.hex != enemy.hex and len(unit.hex.sides_toward(enemy.hex)) == 1:
            shots += compare_with_the_engine(situation, view, unit, enemy)
    assert shots


@pytest.mark.parametrize("name", ["A1", "F2"])
def test_marches_match_the_engines_routes(name):
    view = new_game(read_scenario("river-crossing"), 1).view("us")
    unit = structs.replace(view.units[name], facing=None)
    marches, routes = Marches(view, unit), ways(view, unit, limit=9)
    assert len(routes) > 50
    for hex, way in list(routes.items())[::3]:
        assert marches.to((hex,), Gait.of(unit))[marches.ground.index[unit.hex]] == way.cost
