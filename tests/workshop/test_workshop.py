from functools import partial

from firefight.client.editor.model import sampling
from firefight.client.scenes.battles import Battles
from firefight.client.settings import Settings
from firefight.client.workshop.document import ruleset_of
from firefight.engine.words import Result
from firefight.files.rulesets import read_ruleset
from firefight.simulation.match import play
from firefight.simulation.wording import answer

OUR_CLUB = """\
# A ruleset for Firefight.
name: Our club

tables:
  bridge_layers: {turns: 2}

club_rules:
  - {id: C1, name: Hull down, when: {target: {class: tank, terrain: woods}}, shift: -1}
"""
DUEL = """
name: Duel
turns: 1
map: {size: [9, 9], woods: [0504]}
options: {hidden: none}
us: {units: [{id: A1, type: m60a1, hex: 0502, facing: S}]}
ussr: {units: [{id: T1, type: t62, hex: 0504, status: [firepower_kill, spotted]}]}
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def reopen(hands):
    """As if the window had been closed."""
    hands.window.app.pop()
    hands.press("w")


def test_a_club_rule_and_a_number_are_shown_on_the_board_and_saved_tidily(hands, home):
    hands.new("Club rules", "Hull down")
    hands.pick("Class", "Tank")
    hands.pick("Is in", "Woods")
    assert hands.titles() == ["Column 7", "Column 8"]
    hands.button("Numbers")
    hands.fill("Turns", "two")
    assert "two" in hands.page.complaint and hands.rules.tables.bridge_layers.turns == 3
    hands.fill("Turns", "2")
    due = [outcome.card.notes[0].text for outcome in hands.page.board.outcomes]
    assert "turn 4" in due[0] and "turn 5" in due[1]
    hands.press("ctrl+s", "return")
    assert (home / "rulesets" / "our-club.yaml").read_text() == OUR_CLUB


def test_a_boxed_chart_a_weapon_and_a_type_read_back_as_typed(hands, home):
    hands.button("Results")
    hands.pick("Read on", "One die")
    hands.button("Drop 10")
    hands.button("Add column 0")
    hands.press("k", "f", "m", "s", "space", "space", "s")
    hands.new("Weapons", "90 mm gun")
    hands.fill("Against a tank", "1-8: 7")
    assert "longest range" in hands.page.complaint
    hands.fill("Against a tank", "20:5 8:7")
    hands.new("Unit types", "M48 tank")
    hands.pick("Weapons", "90 mm gun")
    hands.fill("MP", "4")
    hands.pick("Symbol", "Assault gun")
    hands.button("Weapons")
    hands.press("end")
    hands.button("Remove")
    assert "used by M48 tank" in hands.page.bench.notice
    typed = ruleset_of(hands.rules)
    hands.press("ctrl+s", "return")
    saved = read_ruleset(home / "rulesets" / "our-club.yaml")
    table, tank = saved.tables.vehicle, saved.unit_types["m48tank"]
    assert saved == typed and sorted(table.results) == list(range(10))
    assert table.results[0] == ("K", "Kf", "Kms", "S", "none", "none") and table.results[1][0] is Result.S
    assert saved.tables.weapons["90mmgun"].tank == {8: 7, 20: 5}
    assert (tank.weapons, tank.mp, tank.symbol, tank.short) == (("90mmgun",), 4, "assault gun", "M48")


def test_unsaved_work_outlives_the_window_and_is_dropped_only_when_asked(hands):
    hands.new("Club rules", "Mud")
    hands.pick("Effect", "Change MP")
    assert hands.titles() == ["Goes 4 hexes", "Goes 5 hexes"]
    reopen(hands)
    assert [rule.points for rule in hands.rules.club_rules] == [-1]
    hands.press("escape")
    assert hands.page.title == "Save first?"
    hands.press("d", "w")
    assert hands.rules.club_rules == ()


def test_a_shipped_ruleset_is_saved_as_a_copy_and_never_over_a_battle(hands, home):
    battle = write(home / "rulesets" / "duel.yaml", DUEL)
    hands.button("Open")
    hands.button(read_ruleset("as-printed").name)
    assert not hands.rules.tables.facing.pivot_then_move
    hands.press("ctrl+s")
    hands.answer("duel")
    assert "this is a scenario" in hands.page.text
    hands.press("a")
    hands.answer("ours")
    assert battle.read_text() == DUEL and read_ruleset("ours") == read_ruleset("as-printed")


def test_a_faulty_file_is_mended_without_a_text_editor(hands, home):
    path = write(home / "rulesets" / "ours.yaml", OUR_CLUB.replace("terrain", "terain"))
    hands.button("Open")
    hands.button("Errors: ours")
    hands.button("Use terrain")
    hands.press("return", "ctrl+s")
    assert path.read_text() == OUR_CLUB


def test_measure_sets_one_rule_against_its_absence_on_the_same_seeds(hands, home, monkeypatch):
    asked = []

    def first_two_pairs(matches, *_):
        asked.extend(matches)
        yield from map(play, matches[:4])

    monkeypatch.setattr(sampling, "play_all", first_two_pairs)
    monkeypatch.setattr("firefight.files.listed.battles", partial(list, [write(home / "duel.yaml", DUEL)]))
    write(home / "rulesets" / "ours.yaml", OUR_CLUB)
    reopen(hands)
    hands.button("Club rules")
    hands.press("f6", "return")
    hands.page.sampling._thread.join()
    hands.window.settle()
    assert [(match.seed, len(match.scenario.club_rules)) for match in asked[:4]] == [(1, 1), (1, 0), (2, 1), (2, 0)]
    assert {match.scenario.tables.bridge_layers.turns for match in asked} == {2}
    assert answer(hands.page.report).startswith("C1 Hull down came into play in 2 of 2 pairs")


def test_play_and_the_quiz_follow_a_ruleset_that_is_not_saved(hands, home, monkeypatch):
    monkeypatch.setattr("firefight.files.listed.battles", partial(list, [write(home / "duel.yaml", DUEL)]))
    hands.new("Club rules", "Long shots")
    hands.press("f5")
    assert [rule.name for rule in hands.page.scenario.club_rules] == ["Long shots"]
    hands.press("escape", "f7", "return")
    assert hands.page.question.rule == "C1" and Settings.load().ruleset == ""


def test_the_picker_remembers_a_ruleset_and_says_when_it_is_gone(hands, home, monkeypatch):
    monkeypatch.setattr("firefight.files.listed.battles", partial(list, [write(home / "duel.yaml", DUEL)]))
    path = write(home / "rulesets" / "ours.yaml", OUR_CLUB)
    hands.press("escape", "n", "u")
    hands.button("Our club")
    assert [rule.id for rule in hands.page.scenario.club_rules] == ["C1"]
    assert Settings.load().ruleset == str(path)
    path.unlink()
    hands.press("escape", "n")
    assert hands.page.title == "That ruleset cannot be read"
    hands.press("escape")
    assert isinstance(hands.page, Battles) and hands.page.scenario.club_rules == ()
