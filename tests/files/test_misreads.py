"""A slip gives the clean file's result or a message that names it, and never another battle."""

import pytest
from msgspec import structs

from firefight.cli import main
from firefight.client.editor.model import drafts
from firefight.client.editor.model.advice import still_to_do
from firefight.files import folders
from firefight.files.cautions import cautions
from firefight.files.games import load, new_game, save
from firefight.files.scenarios import shipped_data
from firefight.files.tidy import scenario_text
from firefight.training.course import drill_files
from tests.files.samples import DUEL, problems, written
from tests.support import scenario_of

# The accents make sure that places in the text are counted in characters.
MAP = "teaches: Größe 😀\nmap: {size: [9, 9]}\n"
TABLES = shipped_data()["tables"]


def team(keys):
    return f"us: {{units: [{{id: F, type: fireteam, hex: 0101, {keys}}}]}}"


def results(columns, more=""):
    rows = ", ".join(f"{column}: [S{', none' * 10}]" for column in columns)
    return f"tables: {{vehicle: {{results: {{{rows}}}, {more}}}}}"


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (team("rounds: {law:1}"), "'law:1' has no value; put a space"),
        (team("rounds: {law 2}"), "'law 2' has no value"),
        (team("rounds: {law: }"), "'law' has no value"),
        (team("night_vision"), "'night_vision' has no value"),
        (team("arrives"), "'arrives' has no value"),
        ("turns:", "'turns' has no value"),
        ("options: {night}", "'night' has no value"),
        ("options: {ammo: }", "'ammo' has no value"),
        ("victory: {destroyed: {tank:5}}", "'tank:5' has no value"),
        ("tables: {weapons: {tow}}", "'tow' has no value"),
        ("tables: {weapons: {tow: {tank: {20:7}}}}", "'20:7' has no value"),
        ("briefing: Take hill #204 by dusk", "'#204'"),
        ("briefing: Take hill\n  #204 by dusk", "'#204'"),
        ("name: #1 Company", "'#1'"),
        ("us: {name: Company #2\n }", "'#2'"),
        (results([1, 2]), "'columns: 2'"),
        (results(range(1, 10)), "'columns: 10'"),
        (results([4], "columns: 3"), "column 4 is past"),
        (results([], "columns: 11"), "column 11 is missing"),
        (results([1, 2], "columns: two"), "whole number"),
        ("tables: {weapons: {rpg7: {min_range: 1}, RPG-7: {min_range: 2}}}", "repeated"),
    ],
)
def test_a_slip_is_one_error_on_its_line(slip, words, tmp_path):
    [(line, message)] = problems(written(tmp_path, MAP + slip))
    assert line == 3
    assert words in message


@pytest.mark.parametrize(
    ("names", "words"),
    [(" {0605: Hill, 312}", "holds a comma"), ("\n    0605: Hill #312", "quotes"), ("\n    0605: #312", "quotes")],
)
def test_a_place_name_is_not_cut_short(names, words, tmp_path):
    [(_, message)] = problems(written(tmp_path, f"map:\n  size: [9, 9]\n  names:{names}"))
    assert "312" in message and words in message


@pytest.mark.parametrize(
    ("loose", "tidy"),
    [
        ("seed:\nbriefing:\nus:\nunit_types:\n  m113:\ntables: {weapons: {}}", ""),
        ("turns: 8 #10 was too long\nname: Hill # 204\nbriefing: 'Go' #2", "turns: 8\nname: Hill\nbriefing: Go"),
        ("orders: #2 of them\n  - pass #1\n  - pass #2", "orders: [pass, pass]"),
        ("victory: {destroyed: {}}", "victory: {destroyed: {tank: 0, apc: 0, bridge_layer: 0, foot: 0}}"),
        ("unit_types: {m150: {rounds: {}}}", "unit_types: {m150: {rounds: {tow: 0}}}"),
        ("tables: {weapons: {105 mm: {min_range: 3}}}", "tables: {weapons: {105mm: {min_range: 3}}}"),
        ("tables: {weapons: {RPG-7: {min_range: 3}}}", "tables: {weapons: {rpg7: {min_range: 3}}}"),
        ("tables: {weapons: {machine gun: {min_range: 3}}}", "tables: {weapons: {mg: {min_range: 3}}}"),
        ("unit_types: {T-62: {weapons: [115 mm gun]}}", "unit_types: {t62: {weapons: [115mm]}}"),
        ("us: {units: [{id: F, type: Fire team, hex: 0101}]}", team("")),
    ],
)
def test_what_is_plain_enough_is_read(loose, tidy):
    assert scenario_of(MAP + loose) == scenario_of(MAP + tidy)


@pytest.mark.parametrize(
    ("given", "more", "last"),
    [
        ([1, 2, 3], "columns: 3", 3),
        ([1, 2, 3], "columns: 10", 10),
        ([], "columns: 6", 6),
        ([1], "", 10),
        ([11], "", 11),
    ],
)
def test_a_results_table_ends_where_it_says(given, more, last):
    scenario = scenario_of(MAP + results(given, more))
    table = scenario.tables.vehicle.results
    assert list(table) == list(range(1, last + 1))
    assert [column for column in table if table[column] != TABLES.vehicle.results.get(column)] == given
    assert scenario_of(scenario_text(scenario)) == scenario


def test_a_save_keeps_what_a_scenario_could_no_longer_say(tmp_path):
    """The first release padded a short table, and made a weapon of 105 mm."""
    scenario = scenario_of(DUEL + "briefing: 'Hill #204'\n" + results([1, 2, 3], "columns: 10"))
    padded = structs.replace(scenario.tables.vehicle, columns=None)
    scenario = structs.replace(scenario, tables=structs.replace(scenario.tables, vehicle=padded))
    assert scenario_of(scenario_text(scenario)) == scenario
    weapons = TABLES.weapons | {"105_mm": TABLES.weapons["law"]}
    scenario = structs.replace(scenario, tables=structs.replace(scenario.tables, weapons=weapons))
    save(new_game(scenario), tmp_path / "save.yaml")
    assert load(tmp_path / "save.yaml").scenario == scenario


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (f"turns: 4\n{team('arrives: 5')}", "F can never arrive"),
        ("tables: {weapons: {sager: {tank: {9: 9}}}}", "new weapon that nothing uses. Did you mean 'sagger'?"),
        ("unit_types: {m60: {class: tank}}", "new unit type that nothing uses. Did you mean 'm60a1'?"),
        ("tables: {artillery: {guns: {mortars: {foot: 1, apc: 1, tank: 1}}}}", "new gun"),
    ],
)
def test_what_has_no_effect_gets_a_warning_in_check_and_the_editor(slip, words, tmp_path, capsys):
    assert main(["check", str(written(tmp_path, MAP + slip))]) == 0
    assert words in capsys.readouterr().err
    assert words in next(still_to_do(scenario_of(MAP + slip)))


def test_what_is_used_gets_no_warning():
    text = """
        turns: 4
        map: {size: [9, 9]}
        unit_types: {m551: {class: tank, weapons: [152 mm]}}
        tables: {weapons: {152 mm: {tank: {9: 9}}}, artillery: {guns: {rocket: {foot: 1, apc: 1, tank: 1}}}}
        us: {units: [{id: S, type: m551, hex: 0101, arrives: 4}], batteries: [{id: R, type: rocket}]}
    """
    assert list(cautions(scenario_of(text))) == []


def test_the_files_that_macos_adds_are_in_no_list(tmp_path, monkeypatch):
    monkeypatch.setenv("FIREFIGHT_HOME", str(tmp_path))
    for name in ("saves/._a.yaml", "scenarios/._a.yaml", "scenarios/drills/._a.yaml", "saves/drafts/._a.json"):
        written(tmp_path, b"\0\5\x16\7", name)
    real = written(tmp_path, DUEL, "saves/a.yaml")
    listed = [*folders.own_saves(), *folders.battles(), *drill_files()]
    assert [path for path in listed if tmp_path in path.parents] == [real]
    assert drafts.abandoned() == []


def test_a_numbered_comment_in_line_with_the_keys_is_a_comment():
    scenario = scenario_of(
        DUEL + "briefing: Team Able\n#1st draft\nunit_types:\n  t62:\n    name: Old tank\n    #2 to follow\n"
    )
    assert scenario.briefing == "Team Able"
