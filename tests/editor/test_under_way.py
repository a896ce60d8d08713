"""Editing a battle that was exported in the middle of a game."""

from firefight.client.editor.model import forces, ground
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.paths import with_value
from firefight.client.editor.model.records import in_step
from firefight.client.editor.model.restart import restart_in_words, restarted
from firefight.files.games import new_game
from firefight.files.sources import Source
from firefight.files.tidy import scenario_text
from firefight.game.faults import faults
from firefight.game.snapshot import position_as_scenario
from firefight.game.switches import COMPARED, switched
from tests.properties.battles import decisions, random_game
from tests.properties.guests import ALL_GUESTS
from tests.rules.kit import moving
from tests.support import game_of, scenario_of


def export(game):
    return position_as_scenario(game, len(game.entries))


def edits(scenario):
    for side, index, plan in scenario.unit_plans():
        yield forces.without_unit(scenario, (side, "units", index))
        yield forces.renamed(scenario, (side, "units", index), f"{plan.id}x")
    for phase in ("fire", "movement", "recovery", "artillery"):
        yield with_value(scenario, ("start", "phase"), phase)
    for rule in COMPARED.values():
        yield with_value(scenario, ("options",), switched(scenario.options, rule, not rule.is_on(scenario.options)))
    columns, rows = scenario.map.size
    yield ground.resized(scenario, columns - 3, rows - 3)


def test_no_edit_leaves_a_record_that_stops_the_battle_opening():
    game, dice = random_game(0, turns=2, guest_rules=ALL_GUESTS)
    asked, spoken = set(), 0
    for _ in decisions(game, dice):
        if (kind := type(game.view().question)) in asked:
            continue
        asked.add(kind)
        before = export(game)
        for edited in edits(before):
            after, dropped = in_step(before, edited)
            assert bool(dropped) == (after != edited)
            spoken += bool(dropped)
            # The rules may object to the set-up itself, which the editor rings for the designer to mend.
            found = faults(after)
            assert not [fault for fault in found if "record" in fault.message or "guest rule" in fault.message]
            assert found or new_game(after, seed=1).view()
    assert spoken


def test_removing_a_moving_unit_says_what_went_and_a_new_name_drops_nothing(desk):
    before = export(moving("A m60a1 0502; B m60a1 0302", "T t62 0512 watch=ask", "move A 0503 0504 0505"))
    bench = desk.editor.bench
    bench.switch_to(Document(Source(before)))
    assert before.start.agenda and bench.commit("Name", with_value(before, ("name",), "Ambush")) == []
    bench.change("Remove", forces.without_unit(bench.scenario, ("us", "units", 0)))
    assert "the decision that was pending" in bench.notice
    assert new_game(scenario_of(scenario_text(bench.scenario)), seed=1).deciding
    bench.undo()
    assert bench.scenario.start == before.start


def test_a_wreck_is_no_force_and_can_be_picked_and_erased(desk):
    game = game_of("""
        map: {size: [9, 7]}
        us: {units: [{id: A, type: m113, hex: 0303, status: [destroyed]}, {id: B, type: m60a1, hex: 0202}]}
        ussr: {units: [{id: T, type: t62, hex: 0707}]}
    """)
    desk.editor.bench.switch_to(Document(Source(game.scenario)))
    desk.take("Units", "Select")
    notes = [note.text for card in desk.editor._cards() for note in card.notes]
    assert "US: 1 M60, 1 destroyed" in notes
    desk.click("0303")
    assert desk.editor.bench.picked == "A"
    desk.take("Units", "RIFLE")
    desk.click("0303")
    assert desk.scenario.us.units[-1].carrier is None
    desk.erase("0303", "0303")
    assert [unit.id for unit in desk.scenario.us.units] == ["B"]


def test_a_restart_opens_in_turn_1_with_the_survivors_where_they_stand(desk):
    game, dice = random_game(3, turns=3, guest_rules=ALL_GUESTS)
    next(_ for _ in decisions(game, dice) if game.view().turn == 2)
    before = export(game)
    desk.editor.bench.switch_to(Document(Source(before)))
    desk.press("escape", "r", "return")
    after = desk.scenario
    assert not faults(after) and new_game(after).view().turn == 1
    assert {unit.id: unit.hex for _, _, unit in after.unit_plans()} == {
        unit.id: unit.hex for _, _, unit in before.unit_plans() if unit.in_action
    }
    assert not any(key in scenario_text(after) for key in ("under_way", "tags", "markers", "moved_on", "pending"))


def test_a_restart_keeps_the_wait_for_reinforcements_and_repairs_only_if_asked():
    before = scenario_of("""
        map: {size: [9, 9]}
        start: {turn: 5, under_way: yes, smoke: {'0505': 6}}
        us:
          units:
            - {id: A, type: m60a1, hex: '0101', status: [mobility_kill, suppressed], ammo: 1, fired_on: 4}
            - {id: B, type: m60a1, hex: '0102', arrives: 7}
            - {id: C, type: m60a1, hex: '0103', status: destroyed}
    """)
    assert "score nothing: C." in " ".join(restart_in_words(before))
    worn, late = restarted(before, refitted=False).us.units
    assert (worn.status, worn.ammo, worn.fired_on, late.arrives) == (("mobility_kill",), 1, None, 3)
    fresh = restarted(before, refitted=True)
    assert (fresh.us.units[0].status, fresh.us.units[0].ammo, fresh.start.smoke) == ((), None, {})
