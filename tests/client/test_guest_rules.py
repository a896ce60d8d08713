"""The guest rules in the window: what is shown, what is passed unasked, and what stays secret."""

from collections import Counter

import pytest

from firefight.board import Hex
from firefight.client.overlay.handfuls import die_face
from firefight.client.play.curtain import Curtain
from firefight.client.scenes.options import OptionsPage
from firefight.engine.words import Phase, Side
from firefight.rules.base.going import risks_of
from firefight.rules.base.results import streams_in
from firefight.rules.base.sight import sees
from firefight.rules.guest.defensive_fire import StandingTo
from firefight.rules.guest.observed_fire.clock import ObservedNumbers, beaten_zone
from firefight.rules.guest.observed_fire.shoots import ShellFell, Shoot
from firefight.rules.guest.wildfire.dominoes import Blaze
from firefight.seat.explain import hex_card, ruler_card
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.log import last_seen
from firefight.seat.sight import survey_from
from tests.client.guests import guest_battle
from tests.client.hands import Keyboard, Mouse
from tests.support import game_of, scenario_of

hex_ = Hex.parse
ALONE = """
    map: {size: [10, 6], woods: [0501-0506]}
    options: {guest_rules: %s, house_rules: none, hidden: %s}
    dice: {first: [1]}
    us: {units: [{id: A1, type: m60a1, hex: 0203}]}
    ussr: {units: [{id: T1, type: t62, hex: 0903}]}
"""


def rows(card):
    return {row.label: row.value for row in card.rows}


def cards(window):
    return window.play.cards_for(window.play.active_tool)


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_several_go_on_overwatch_at_once_and_every_die_is_shown(window, hands):
    game, player = window.start(guest_battle(dice="checks: [4, 3]")), hands(window)
    player.use("Overwatch…")
    player.toggle("A1")
    player.toggle("F1")
    window.app.settings.animation, shown = "fast", set()
    window.on_frame = lambda: (moment := window.play.reel.current) and shown.update(moment.line.dice)
    player.use("Roll for 2 units")
    assert [game.state.units[unit].tag(StandingTo).spare for unit in ("A1", "F1")] == [True, False]
    assert {handful.rolled for handful in shown} == {(4,), (3,)}


@pytest.mark.parametrize("hidden", ["none", "face_down", "blind"])
def test_a_side_that_could_go_on_overwatch_is_not_passed_for(hidden):
    audience = "us" if hidden == "blind" else "both"
    assert not has_nothing_to_do(game_of(ALONE % ("[defensive_fire]", hidden)).view(audience), False)
    if hidden != "blind":
        assert has_nothing_to_do(game_of(ALONE % ("none", hidden)).view(audience), False)


def test_the_last_watch_is_offered_again(window):
    window.start(guest_battle(["overwatch F1", "until 2 fire"]))
    window.press("g")
    window.press("space")
    assert window.orders[-1] == "overwatch F1" and window.play.table.game.state.turn == 2


def test_a_shared_screen_is_not_told_who_kept_the_last_watch(window):
    window.start(guest_battle(["overwatch F1", "until 2 fire"], hidden="face_down"))
    window.press("g")
    assert window.play.active_tool.lead.chosen == []


def test_a_side_that_stops_the_asking_about_overwatch_is_passed_for_while_the_other_is_still_asked(window):
    game = window.start(ALONE % ("[defensive_fire]", "none"))
    window.press("z")
    asked = set()
    while game.state.turn < 3:
        if game.state.phase is Phase.FIRE:
            asked.add(game.deciding)
        window.press("space")
        window.go_ahead()
    assert asked == {Side.USSR}


def test_the_asking_cannot_be_stopped_while_there_is_a_shot(window):
    window.start(guest_battle())
    assert "Stop asking" not in [command.label for command in window.play.active_tool.endings()]


@pytest.mark.parametrize(("gun", "spent"), [("mortar", True), ("howitzer", False)])
def test_a_battery_with_only_missions_that_it_cannot_fire_is_passed_for(gun, spent):
    battery = f"batteries: [{{id: AB, type: {gun}, missions: {{he: 0, smoke: 0, flare: 1, mines: 1}}}}]"
    battle = ALONE.replace("us: {", f"start: {{phase: artillery}}\n    us: {{{battery}, ") % ("none", "none")
    assert has_nothing_to_do(game_of(battle).view("us"), True) is spent


def test_the_result_of_overwatch_is_not_on_the_shared_screen(window):
    def screen(roll):
        window.app.home()
        window.start(guest_battle(dice=f"checks: [{roll}]", hidden="face_down"))
        window.click(window.counter("A1"))
        window.press("g")
        assert window.orders == ["overwatch A1"]
        shared = window.pixels()
        window.peek()
        return shared, window.pixels()

    passed, failed = screen(8), screen(1)
    assert passed[0] == failed[0] and passed[1] != failed[1]


def test_a_firefight_shows_its_pool_and_afterwards_its_dice(window):
    window.start(guest_battle(dice="firepower: [4, 3, 8, 1, 1], saves: [1, 9], morale: [3, 4]"))
    window.click(window.counter("F1"))
    window.hover(window.counter("R1"))
    window.settle()
    card = cards(window)[-1]
    assert rows(card)["Firepower, hitting on 4+"] == "5d8" and rows(card)["Each hit is saved on a d10"] == "4+"
    assert card.spreads[0].chances[5] == pytest.approx((5 / 8) ** 5)
    # 4+ and higher than the firer, each on a d8, is 25 ways in 64.
    assert "may fire back: 39% to shoot first" in card.notes[-1].text
    assert "column" not in str(card).lower()
    window.press("n", "return", "space", "k")
    assert [handful.rolled for handful in cards(window)[0].dice] == [(4, 3, 8, 1, 1), (1, 9), (3, 4)]


def test_a_success_and_a_failure_differ_in_more_than_hue(window):
    for sides in (6, 8, 10, 12):
        light, dark = (sum(die_face(sides, 4, 30, verdict).get_at((15, 7))[:3]) for verdict in (True, False))
        assert light > dark + 300


@pytest.mark.parametrize(
    ("dice", "first", "then"), [("", "fire F1 R1", "fire R1 F1"), ("attack: [12]", "fire A1 T1", "ignite")]
)
def test_the_curtain_falls_for_the_new_questions(window, dice, first, then):
    game = window.start(guest_battle(dice=dice, hidden="blind"))
    Keyboard(window).give(first)
    if game.deciding is Side.US:
        window.press("space")
    window.click_button("Hand over")
    assert isinstance(window.scene, Curtain) and window.play.table.curtain is Side.USSR
    Keyboard(window).give(then)
    assert then in window.orders


def test_skipping_the_phase_never_places_a_fire(window):
    game = window.start(guest_battle(["until 1 movement"], "upkeep: [2, 5]"))
    window.press("s", "return", "s", "return")
    played = len(window.orders)
    window.press("space", "s")
    assert "next to the fire in 0809" in game.view().question.prompt and len(window.orders) == played


def test_one_key_places_every_fire_of_an_upkeep(window):
    battle = guest_battle(["until 1 movement"], "upkeep: [2, 4]").replace(
        "hidden: none", "hidden: none, spread: either"
    )
    game = window.start(battle.replace("{0809: [2, 5]}", "{0809: [2, 5], 1209: [1, 2], 0209: [4, 4]}"))
    window.press("s", "return", "s", "return", "r")
    assert sum(order.startswith("ignite") for order in window.orders) == 3 and len(game.state.all(Blaze)) == 6


def test_a_battery_repeats_on_its_aim_point_with_one_key(window):
    window.start(guest_battle(["until 1 artillery", "range AB 0705", "until 2 artillery"], "radio: [6], scatter: [2]"))
    aim = window.game.view().all(Shoot)["AB"].aim
    window.press("a")
    assert aim != "0705" and window.orders[-1] == f"call AB {aim} he"


def test_the_chances_on_the_map_are_those_of_the_engines_own_dice():
    """With the aim true, every throw of one shell."""
    fell = Counter()
    for die in range(1, 7):
        for hour in (1, 2, 7, 8):
            dice = f"radio: [6], scatter: [1, {die}], clock: [1, {hour}]"
            game = game_of(guest_battle(["until 1 artillery", "range AB 0705", "until 2 artillery"], dice))
            fell.update(e.hex for entry in game.entries for e in entry.events if isinstance(e, ShellFell))
    zone = beaten_zone(hex_("0705"), 0, 1, 0, ObservedNumbers())
    assert sum(zone.values()) == pytest.approx(1) and zone["0705"] == pytest.approx(fell["0705"] / 24)
    assert all(zone[hex] >= ways / 72 - 1e-9 for hex, ways in fell.items())
    assert beaten_zone(hex_("0705"), 5, 6, 0, ObservedNumbers()) == {"0705": pytest.approx(1)}


@pytest.mark.parametrize(
    ("move", "chances"),
    [("move A1 0406 0507", [5 / 8, 5 / 8, 25 / 64]), ("move F1 0304 0203", [5 / 8]), ("move A1 0305", [])],
)
def test_a_route_lists_its_checks(move, chances):
    game = game_of(guest_battle(["until 1 movement"]))
    view, route = game.view(), game.preview(move)
    assert [risk.chance for risk in risks_of(view, view.units[route.unit], route)] == chances


@pytest.mark.parametrize(("waypoint", "over_the_wall"), [(False, False), (True, True)])
def test_a_click_goes_round_a_wall_and_a_waypoint_goes_over_it(window, waypoint, over_the_wall):
    window.start(guest_battle(["until 1 movement"], "checks: [8, 8]").replace("watch: ask", "watch: hold"))
    player = Mouse(window)
    player.choose("A1")
    if waypoint:
        player.use("Waypoints")
        player.point(hex_("0406"))
    player.point(hex_("0406"))
    assert window.orders[-1] == ("move A1 0406 halt" if over_the_wall else "move A1 0307 0406 halt")


def test_the_shading_and_the_ruler_agree_with_what_a_unit_sees():
    view = game_of(guest_battle().replace("hex: 0404", "hex: 0301")).view()
    team = view.units["F1"]
    survey = survey_from(view, team.hex)
    while not survey.finished:
        survey.advance(view)
    clear = {hex for hex in view.board if ruler_card(view, team.hex, hex).rows[0].label[:2] != "No"}
    assert clear == {hex for hex in view.board if sees(view, team, hex)}
    assert survey.blocked and survey.vehicles_only and not clear & (survey.blocked | survey.vehicles_only)
    assert hex_card(view, hex_("0501")).title.startswith("0501 crops")


def test_an_enemy_lost_from_sight_leaves_a_mark_for_the_side_that_saw_it():
    battle = (ALONE % ("none", "blind")).replace("0903", "0403").replace("[1]", "[1, 1]")
    game = game_of(f"{battle}    orders: [watch A1 hold, until 1 movement, pass, move T1 0503 0603 0703]")
    assert [line.cue.unit for line in last_seen(game.view("us"), game.log("us")).values()] == ["T1"]
    assert hex_("0703") not in last_seen(game.view("us"), game.log("us"))


def test_the_options_say_what_a_switch_drops(window):
    battle, chosen = scenario_of(guest_battle()), []
    window.app.push(OptionsPage(window.app, battle.options, {}, chosen.append, print, battle))
    window.press("g")
    assert not any(choice.warning for choice in window.scene.choices())
    window.click_button("Flintloque")
    window.click_button("Either die")
    window.click_button("FireForce")
    window.click_button("Off", 1)
    assert "sensors" not in chosen[-1].guest_rules and chosen[-1].spread == "either"
    assert [choice.rule for choice in window.scene.choices() if "sensor, trip flare" in choice.warning] == ["G2"]


def staged(window, *orders):
    game = window.start(guest_battle(orders).replace("house_rules: none", "house_rules: none, staging: yes"))
    window.press("f5")
    return game


def throw(window, text):
    window.type(text)
    window.press("return")


def test_with_real_dice_a_handful_is_typed_on_one_line(window):
    game = staged(window, "fire F1 R1")
    window.press("space")
    assert window.scene.title.endswith("for firepower, against R1")
    throw(window, "4 3 9 1 1")
    assert "from 1 to 8" in window.scene.problem
    window.press("backspace", "backspace", "backspace", "backspace", "backspace")
    throw(window, "8 1")
    assert "takes 5" in window.scene.problem
    throw(window, ", 1")
    assert window.scene.title == "Roll for a save, against R1"
    throw(window, "1 10")
    throw(window, "3 4")
    dice = next(line.dice for line in game.log() if line.attack)
    assert [handful.rolled for handful in dice] == [(4, 3, 8, 1, 1), (1, 10), (3, 4)]


def test_with_real_dice_each_of_several_units_gets_its_roll(window):
    game = staged(window)
    window.press("g", "a", "space")
    throw(window, "8")
    throw(window, "1")
    assert [game.state.units[unit].tag(StandingTo).spare for unit in ("A1", "F1")] == [True, False]


def test_the_next_die_of_any_stream_can_be_set(window):
    game = staged(window)
    window.press("f4")
    assert len(window.labels()) == len(streams_in(game.view())) + 1
    window.click_button("The clock")
    throw(window, "12 7")
    assert window.orders == ["roll clock 12", "roll clock 7"]
