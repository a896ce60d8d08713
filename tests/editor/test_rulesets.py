"""A battle's ruleset stays a name, and its own club rules stay its own."""

import yaml

from firefight.client.editor.model.drafts import abandoned
from firefight.files.folders import home, rulesets_folder
from firefight.files.games import read_scenario
from firefight.rules.club.conditions import CLUB_RULES

CLUB = """name: Our club
tables: {evasive: {shift: -3}}
club_rules: [{id: C1, name: Hull down, when: {target: {class: tank, terrain: woods}}, shift: -2}]
"""
BATTLE = """ruleset: club.yaml
map: {size: [8, 8]}
club_rules: [{id: C2, name: Mud, when: {unit: {class: tank}}, points: -1}]
"""


def rules_in(path):
    written = yaml.safe_load(path.read_text())
    assert "tables" not in written
    return [rule["id"] for rule in written.get("club_rules", ())], [
        rule.id for rule in CLUB_RULES.of(read_scenario(path))
    ]


def test_editing_and_saving_anywhere_never_pastes_the_ruleset_in(desk, tmp_path):
    (tmp_path / "club.yaml").write_text(CLUB)
    (path := tmp_path / "battle.yaml").write_text(BATTLE)
    desk.editor.filing.open(path)
    desk.window.settle()
    desk.click("0303")
    desk.press("ctrl+s")
    assert rules_in(path) == (["C2"], ["C1", "C2"])
    (tmp_path / "club.yaml").write_text(CLUB.replace("-3", "-4").replace("C1", "C7"))
    desk.save_as(copy := tmp_path / "elsewhere" / "copy.yaml")
    assert rules_in(copy) == (["C2"], ["C7", "C2"]) and read_scenario(copy).tables.evasive.shift == -4
    (tmp_path / "club.yaml").unlink()
    desk.click("0404")
    desk.press("ctrl+s")
    assert "holds its rules in full" in desk.editor.bench.notice and read_scenario(copy).tables.evasive.shift == -4


def test_a_chosen_ruleset_is_undone_and_recovered_by_its_name(desk):
    rulesets_folder().mkdir(parents=True)
    (rulesets_folder() / "club.yaml").write_text(CLUB)
    bench = desk.editor.bench
    desk.press("escape", "u")
    desk.button("club")
    desk.press("ctrl+z")
    assert bench.document.source.ruleset is None and not bench.document.modified
    desk.press("ctrl+y")
    bench.draft.release()
    abandoned()[0].restore().save(path := home() / "scenarios" / "new.yaml")
    assert rules_in(path) == ([], ["C1"])
