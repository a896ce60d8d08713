"""Scenarios load as people really type and save them."""

import unicodedata

import pytest

from firefight.files import scenarios
from firefight.files.games import open_file, read_scenario
from firefight.files.scenarios import shipped_data
from firefight.files.tidy import scenario_text
from tests.files.samples import ALL_ARMS, DUEL, problems, written
from tests.support import game_of, scenario_of

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "windows-1252 ending in an accent": lambda text: (text + "# é").encode("cp1252", "ignore"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "separate accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "code fence": lambda text: f"```yaml\n{text}```\n".encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
    "capitals": lambda text: text.upper().replace("CAFÉ DUEL", "Café duel").encode(),
    "full-width letters": lambda text: text.replace("SE", "ＳＥ").encode(),
    "spelt out": lambda text: text.replace("SE", "South-East").replace("house_rules", "House rules").encode(),
    "dropped zero": lambda text: text.replace("0505", "505").encode(),
    "curly quotes": lambda text: text.replace("Café duel", "“Café duel”").encode("cp1252"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_way_a_file_was_saved_changes_nothing(way, tmp_path):
    assert read_scenario(written(tmp_path / "Spiele für Zoë", SAVED_AS[way](DUEL), "é.YAML")) == scenario_of(DUEL)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["€", "Ø €", "Ä1 É €", "Zoë’s °±§¶"])
def test_signs_are_read_in_each_encoding(name, encoding, tmp_path):
    assert read_scenario(written(tmp_path, f"name: {name}\nmap: {{size: [9, 9]}}\n".encode(encoding))).name == name


@pytest.mark.parametrize("text", ["He said “go, now”, and went", "“Go”, he said, “now”", "It’s ‘ours’, they’re sure"])
@pytest.mark.parametrize("form", ["{}", '"{}"', "|\n  {}"])
def test_curly_quotes_within_text_are_kept(text, form):
    assert scenario_of(f"briefing: {form.format(text)}\nmap: {{size: [5, 5]}}").briefing == text


@pytest.mark.parametrize("text", ["Hold: then go", "Hill #3", "North, then east", "It's ours"])
def test_curly_quotes_protect_text_as_straight_ones_do(text):
    scenario = scenario_of(f"name: “{text}”\nmap: {{size: [5, 5], names: {{0101: “{text}”}}}}")
    assert (scenario.name, scenario.map.names) == (text, {"0101": text})
    assert scenario_of(f"name: “{text}”\nmap: {{size: [5, 5]}}").name == text


@pytest.mark.parametrize(
    ("loose", "tidy"),
    [
        ("  woods: 0304", "  woods: [0304]"),
        ("  woods: 0304, 0305 0306", "  woods: [0304, 0305, 0306]"),
        ("  woods: [0305-0204]", "  woods: [0204, 0205, 0304, 0305]"),
        ("  woods:", "  woods: []"),
        ("  roads: [0101, 0102]", "  roads: [[0101, 0102]]"),
        ("  roads: [0101 0102, 0303 0304]", "  roads: [[0101, 0102], [0303, 0304]]"),
        ("  rivers: 0102 / 0101", "  rivers: [0101/0102]"),
        ("options: {house_rules: Facing}", "options: {house_rules: [facing]}"),
        ("options: {house_rules: off, night: NO, ammo: Yes}", "options: {house_rules: [], night: off, ammo: true}"),
        ("orders: pass", "orders: [pass]"),
        ("orders: |\n  pass\n  until 2 fire", "orders: [pass, until 2 fire]"),
        ("us: {units: {id: A, type: m113, hex: 0101}}", "us: {units: [{id: A, type: m113, hex: 0101}]}"),
        (
            "us: {units: [&a {id: A, type: m113, hex: 0101}, {<<: *a, id: B}]}",
            "us: {units: [{id: A, type: m113, hex: 0101}, {id: B, type: m113, hex: 0101}]}",
        ),
    ],
)
def test_a_loose_form_means_the_tidy_one(loose, tidy):
    assert scenario_of(f"map:\n  size: 9 x 9\n{loose}") == scenario_of(f"map:\n  size: [9, 9]\n{tidy}")


def test_rows_give_terrain_improvements_and_levels():
    board = game_of("map: {size: [3, 2], rows: ['. w2 T', '1 .i ti3'], woods: [0101]}").view().board
    assert (board.woods, board.town, board.improved) == ({"0101", "0201"}, {"0301", "0302"}, {"0202", "0302"})
    assert board.levels == {"0201": 2, "0102": 1, "0302": 3}


def test_hexes_past_99_have_six_digits():
    game = game_of("""
        map: {size: [120, 101], rivers: [099050/100050]}
        us: {units: [{id: A1, type: m60a1, hex: 99100, facing: N}]}
        dice: {first: [1, 1]}
        options: {house_rules: none}
        orders: [until 1 movement, move A1 099099]
    """)
    assert (game.opening.units["A1"].hex, game.state.units["A1"].hex) == ("099100", "9999")
    assert game.view().board.rivers == {"9950/100050"}


def test_an_override_changes_only_what_it_names():
    scenario = scenario_of("""
        map: {size: [5, 5]}
        unit_types:
          M113: {carries: 1}
          sheridan: {class: tank, side: us, weapons: [152mm]}
        tables:
          weapons:
            152mm: {tank: {20: 7}}
            105MM: {tank: {5: 4}}
          vehicle: {movement: {road: ½, woods: 3}}
    """)
    usual = shipped_data()["tables"]
    assert (scenario.unit_types["m113"].carries, scenario.unit_types["m113"].weapons) == (1, ("hmg",))
    assert scenario.unit_types["sheridan"].weapons == ("152mm",)
    assert scenario.tables.weapons["105mm"].tank == {5: 4}
    assert scenario.tables.weapons["105mm"].apc == usual.weapons["105mm"].apc
    assert (scenario.tables.vehicle.movement.woods, scenario.tables.vehicle.movement.road) == (3, 0.5)
    assert (scenario.tables.foot, usual.vehicle.movement.woods) == (usual.foot, 2)
    assert scenario_of(scenario_text(scenario)) == scenario


def test_a_written_scenario_reads_back_the_same():
    scenario = read_scenario(ALL_ARMS)
    assert scenario_of(scenario_text(scenario)) == scenario


@pytest.fixture
def shipped_map(tmp_path, monkeypatch):
    shipped_data()
    written(tmp_path / "assets/maps", "size: [7, 7]", "low-hills.yaml")
    monkeypatch.setattr(scenarios, "ASSETS", tmp_path / "assets")


@pytest.mark.parametrize("name", ["maps/höhe.yaml", "maps/höhe", "maps\\höhe.yaml"])
def test_a_map_may_be_a_file_beside_the_scenario(name, tmp_path):
    written(tmp_path, "size: [6, 4]", "maps/höhe.yaml")
    assert read_scenario(written(tmp_path, f"map: {name}")).map.size == (6, 4)


def test_a_scenario_may_be_called_after_its_shipped_map(tmp_path, shipped_map):
    assert read_scenario(written(tmp_path, "map: low-hills", "low-hills.yaml")).map.size == (7, 7)
    assert read_scenario(written(tmp_path, "map: Low Hills")).map.size == (7, 7)
    assert "did you mean 'low-hills'" in problems(written(tmp_path, "map: low-hils"))[0][1]


def test_errors_in_a_map_file_name_that_file(tmp_path):
    written(tmp_path, "size: [6, 4]\nwoods: [0909]", "hill.yaml")
    with pytest.raises(Exception, match=r"case\.yaml:2: .*turns.*\n.*hill\.yaml:2: 0909 is off"):
        open_file(written(tmp_path, "map: hill\nturns: many"))
