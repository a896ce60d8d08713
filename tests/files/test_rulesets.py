"""A ruleset's file: what wins, where it is found, its errors, and writing it."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from msgspec import structs

import firefight
from firefight.cli import main
from firefight.engine.words import Audience
from firefight.files.errors import FileError
from firefight.files.folders import battles, rulesets, shipped_rulesets
from firefight.files.games import read_scenario
from firefight.files.locks import stamp_of
from firefight.files.rulesets import changes_in_words, read_ruleset, under_ruleset, write_ruleset
from firefight.files.schema import json_schema
from firefight.files.sources import source_of
from firefight.files.tidy import ruleset_text
from firefight.seat.summary import briefing_for
from firefight.training.rulebook import Book, rule_ids
from firefight.training.rulebook.blocks import plain_text
from tests.files.samples import ROOT

CLUB = """\
# A ruleset for Firefight.
name: Our club
options: {hidden: none, front_arc: 1}

unit_types:
  t72: {class: tank, name: T-72 tank, weapons: [115mm]}

tables:
  bridge_layers: {turns: 2}
  facing: {flank_shift: 3, pivot_points: 2}

club_rules:
  - {id: C1, name: Hull down, when: {target: {class: tank, terrain: woods}}, shift: -2}
  - {id: C2, name: Mud, when: {unit: {class: [tank, apc]}}, points: -1}
"""
BATTLE = """\
ruleset: club.yaml
map: {size: [9, 30], woods: [0527]}
us: {units: [{id: A1, type: m60a1, hex: 0502, facing: S}]}
ussr: {units: [{id: T1, type: T-72, hex: 0527, facing: S}]}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FIREFIGHT_HOME", str(tmp_path / "home"))
    (tmp_path / "club.yaml").write_text(CLUB, encoding="utf-8")
    (tmp_path / "battle.yaml").write_text(BATTLE, encoding="utf-8")
    return tmp_path


def test_the_scenario_wins_over_the_ruleset_and_that_over_the_shipped_values(folder):
    own = """
options: {hidden: face_down}
tables: {facing: {pivot_points: 1}}
club_rules: [{id: C7, name: Sun, shift: 1}, {id: C1, name: Deep woods, shift: -3}]
"""
    (folder / "battle.yaml").write_text(BATTLE + own)
    scenario = read_scenario("battle.yaml")
    facing = scenario.tables.facing
    assert (facing.pivot_points, facing.flank_shift, facing.reverse_factor) == (1, 3, 2)
    assert (scenario.options.hidden, scenario.options.front_arc) == ("face_down", 1)
    assert [rule.name for rule in scenario.club_rules] == ["Deep woods", "Mud", "Sun"]
    (folder / "battle.yaml").write_text(BATTLE + "club_rules: []")
    assert read_scenario("battle.yaml").club_rules == ()


def test_a_given_ruleset_replaces_the_named_one_even_if_that_is_gone(folder, capsys):
    (folder / "club.yaml").rename("other.yaml")
    assert main(["odds", "battle.yaml", "A1", "T1"]) == 2
    assert capsys.readouterr().err.startswith("battle.yaml:1: 'club.yaml' is neither a file nor a known ruleset")
    assert main(["odds", "battle.yaml", "A1", "T1", "--ruleset", "other", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["shifts"] == {"cover": -1, "flank": 3, "C1": -2}


def test_a_save_needs_no_other_file_and_keeps_its_rules(folder):
    firefight.save(firefight.load("battle.yaml"), "game.yaml")
    (folder / "club.yaml").unlink()
    scenario = firefight.load("game.yaml").scenario
    assert (scenario.ruleset_name, scenario.tables.bridge_layers.turns, len(scenario.club_rules)) == ("Our club", 2, 2)
    with pytest.raises(FileError, match="keeps the rules that it was begun with"):
        firefight.load("game.yaml", ruleset="as-printed")


@pytest.mark.parametrize("rules", ["options: {house_rules: none}", "tables: {target_lists: {targets: 1}}"])
def test_a_battle_is_fitted_to_a_ruleset_that_it_was_not_written_for(folder, rules):
    (folder / "lean.yaml").write_text(rules)
    usual, fitted = read_scenario("town-defence"), read_scenario("town-defence", read_ruleset("lean"))
    assert (fitted.us, fitted.ussr) != (usual.us, usual.ussr)
    assert fitted.ruleset_name == "lean"


def test_a_battle_that_cannot_be_fitted_blames_the_ruleset(folder):
    (folder / "small.yaml").write_text("unit_types: {m113: {carries: 0}, bmp: {carries: 0}}")
    with pytest.raises(FileError, match=r"company-fight.yaml:\d+: under the ruleset 'small', .* carries 0 teams"):
        read_scenario("company-fight", read_ruleset("small"))


@pytest.mark.parametrize("file", ["battle.yaml", "club.yaml"])
def test_a_fault_is_placed_in_the_ruleset(folder, capsys, file):
    (folder / "club.yaml").write_text(CLUB.replace("terrain", "terain").replace("turns: 2", "turns: 0"))
    assert main(["check", file]) == 2
    first, second = capsys.readouterr().err.splitlines()
    assert first.startswith("club.yaml:9: '0' will not do for 'turns'")
    assert second == "club.yaml:13: 'terain' is not a key in 'target'; did you mean 'terrain'?"


def test_a_battle_and_a_ruleset_are_told_apart(folder, capsys):
    assert main(["check", "club.yaml"]) == main(["check", "as-printed"]) == 0
    assert main(["run", "club.yaml"]) == main(["run", "first-contact", "--ruleset", "battle.yaml"]) == 2
    assert re.search("(?s)a ruleset and not a battle.*a battle, not a ruleset", capsys.readouterr().err)
    own = folder / "home" / "scenarios"
    own.mkdir(parents=True)
    for name in ("club.yaml", "battle.yaml"):
        (folder / name).rename(own / name)
    assert [path.name for path in battles() if path.parent == own] == ["battle.yaml"]
    assert [path.stem for path in rulesets()] == ["as-printed", "club"]


def test_it_is_written_as_a_person_would_and_replaces_only_itself(folder):
    path, ruleset = folder / "club.yaml", read_ruleset("club")
    assert ruleset_text(ruleset) == CLUB
    renamed = structs.replace(ruleset, name="New: #1")
    for taken in (path, folder / "battle.yaml"):
        with pytest.raises(FileError, match="would lose it"):
            write_ruleset(taken, renamed)
    write_ruleset(path, renamed, seen=stamp_of(path))
    assert read_ruleset(path) == renamed


def test_an_edited_scenario_still_names_its_ruleset(folder):
    source = source_of(BATTLE, folder / "battle.yaml")
    (folder / "deeper").mkdir()
    text = source.text(source.scenario, folder / "deeper" / "copy.yaml")
    assert "ruleset: ../club.yaml" in text
    assert "C1" not in text
    assert source_of(source.text(source.scenario), folder / "deeper" / "alone.yaml").scenario == source.scenario


def test_a_scenario_with_no_file_takes_a_ruleset():
    ruleset = read_ruleset("as-printed")
    assert under_ruleset(read_scenario("first-contact"), ruleset) == read_scenario("first-contact", ruleset)


def test_the_schema_takes_rulesets_and_the_manual_is_right(folder):
    examples = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/rulesets.md").read_text(encoding="utf-8"))
    validator = Draft202012Validator(json_schema())
    for text in (CLUB, *examples, *(path.read_text(encoding="utf-8") for path in shipped_rulesets())):
        validator.validate(yaml.safe_load(text))
        (folder / "example.yaml").write_text(text, encoding="utf-8")
        assert main(["check", "example.yaml"]) == 0
    assert not validator.is_valid(yaml.safe_load(CLUB.replace("terrain", "terain")))
    assert not validator.is_valid({"turns": 3})


def words(book, rule):
    return " ".join(map(plain_text, book.page(rule).blocks))


def test_the_rulebook_follows_the_ruleset():
    scenario = read_scenario("battle.yaml")
    book, literal = Book(scenario), Book(read_scenario("first-contact", read_ruleset("as-printed")))
    assert rule_ids(scenario)[-2:] == ("C1", "C2")
    assert "Fire at a tank in woods shifts −2." in words(book, "C1")
    assert "bridge_layers: turns 2" in words(book, "club")
    assert "stays still for 2 turns" in words(book, "H2")
    assert "takes no reaction fire" in words(book, "H3")
    assert "may take reaction fire" in words(literal, "H3")
    assert "${" not in " ".join(words(literal, page.id) for page in literal.pages)


def test_the_briefing_names_what_a_ruleset_changes(tmp_path):
    (tmp_path / "club.yaml").write_text(CLUB)
    scenario = firefight.load("river-crossing", ruleset=tmp_path / "club.yaml").scenario
    changes = "bridge layers (turns: 2), facing (flank shift: 3, pivot points: 2) and T-72 tank."
    assert any(part.endswith(changes) for part in briefing_for(scenario, Audience.US))
    assert changes_in_words(firefight.load("river-crossing").scenario) == ""


@pytest.mark.parametrize("most", [0, 1, 2])
def test_target_lists_are_cut_to_what_the_ruleset_allows(most, tmp_path):
    (tmp_path / "club.yaml").write_text(f"tables: {{artillery: {{planned_targets: {most}}}}}")
    own = firefight.load("fire-plan").scenario.us.batteries[0]
    cut = firefight.load("fire-plan", ruleset=tmp_path / "club.yaml").scenario.us.batteries[0]
    assert len(cut.targets) == most and set(cut.targets) <= set(own.targets)
    assert cut.fpf == (own.fpf if most else None)
