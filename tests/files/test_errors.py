"""Every mistake is reported once, on its line, with a remedy, and nothing else is blamed."""

import pytest

from firefight.files.games import read_scenario
from tests.files.samples import ALL_ARMS, DUEL, problems, written


def test_every_error_is_listed_at_once(tmp_path):
    found = problems(
        written(
            tmp_path,
            """\
            turns: twelve
            map:
              size: [9, 9]
              woods: [0101, 1212]
              rivers: [0101/0303]
            options: {nigth: overcast}
            us:
              units:
                - {type: m113, hex: 0202}
                - {id: A1, type: m60al, hex: 0101}
                - {id: A2, type: m60a1, hex: 0404, hex: 0505}
                - {id: a2, type: m60a1, hex: 0606}
            ussr:
              units:
                - {id: T1, type: t62, hex: 0404}
            orders:
              - pass
              - fier A1 T1
            """,
        )
    )
    wanted = {
        1: "whole number",
        4: "1212 is off",
        5: "not neighbours",
        6: "did you mean 'night'",
        9: "'id' is missing",
        10: "did you mean 'm60a1'",
        11: "repeated",
        12: "already taken",
        15: "enemies never share",
        18: "did you mean 'fire'",
    }
    assert [line for line, _ in found] == list(wanted)
    for line, message in found:
        assert wanted[line] in message
        assert "; " in message


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("m113, hex: 0204", "m113, hex: 02o4", "not a hex"),
        ("m113, hex: 0204", "m113, hexx: 0204", "did you mean 'hex'"),
        ("m113, hex: 0204", "m113, hex:0204", "space after its colon"),
        ("m113, hex: 0204", "m113, hex: 2204", "off the 10 by 8 map"),
        ("id: P1, type: m113,", "type: m113,", "'id' is missing"),
        ("id: P1, type: m113,", "id: P1,", "'type' is missing"),
        ("id: P1, type: m113,", "id: P1, type: m131,", "did you mean 'm113'"),
        ("in: P1", "in: [P1]", "takes one value"),
        ("in: P1", "in: P2", "no unit of its side"),
        ("0204, 0304, 0404", "0204, 03o4, 0404", "not a hex"),
        ("fpf: 0504", "fpf: 5", "not a hex"),
        ("size: [10, 8]", "size: [10, eight]", "whole number"),
        ("size: [10, 8]", "sise: [10, 8]", "did you mean 'size'"),
        ("map:", "mapp:", "did you mean 'map'"),
        ("0402-0403", "0402-4003", "off the 10 by 8 map"),
        ("ammo: 3", "house_rules: [hexside_mine]", "did you mean 'hexside_mines'"),
        ("ammo: 3", "ammo: '1,000'", "no comma"),
        ("ammo: 3", "ammo: 1.000", "whole number"),
        ("turns: 7", "turns: 3o\nstart: {turn: 25}", "whole number"),
        ("seed: 11", "unit_types: {m113: {carries: lots}}", "whole number"),
        ("seed: 11", "unit_types: {m113: {weapons: [hmgg]}}", "did you mean 'hmg'"),
        ("seed: 11", "tables: {foot: {results: {11: [K]}}}", "give it 11"),
        ("seed: 11", "tables: {initiative: {us: [0, 0, 0, 0, 0, 0]}}", "never act"),
        ("  town:", "\ttown:", "tab"),
        ("name: Brücke bei", "name: Brücke: bei", "quotes round text"),
        ("facing: SW}", "facing: east}", "write one of N, NE"),
        ("id: D1", "id: Mine", "stands for minefields"),
    ],
)
def test_one_mistake_gives_one_error(right, wrong, words, tmp_path):
    text = ALL_ARMS.read_text(encoding="utf-8")
    [(line, message)] = problems(written(tmp_path, text.replace(right, wrong, 1)))
    assert line == text[: text.index(right)].count("\n") + 1
    assert words in message


def test_a_broken_new_type_is_not_blamed_on_its_units(tmp_path):
    text = DUEL.replace("m60a1", "sheridan") + "unit_types: {sheridan: {class: tnak}}"
    assert problems(written(tmp_path, text)) == [(13, "'tnak' will not do for 'class'; did you mean 'tank'?")]


def test_units_are_checked_even_without_a_map(tmp_path):
    found = problems(written(tmp_path, DUEL.replace("{size: [12, 12]}", "nowhere").replace("t62", "t26")))
    assert [line for line, _ in found] == [4, 11]


def test_every_line_indented_with_a_tab_is_named(tmp_path):
    assert [line for line, _ in problems(written(tmp_path, DUEL.replace("  units", "\tunits")))] == [7, 10]


def test_rows_must_fit_the_size(tmp_path):
    found = problems(written(tmp_path, "map:\n  size: [2, 4]\n  rows: |\n    . .\n    . . .\n    w q\n"))
    assert [(line, message.split(";")[0]) for line, message in found] == [
        (3, "the map has 3 rows"),
        (5, "row 2 has 3 cells"),
        (6, "'q' is not a map cell"),
    ]


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (b"", 1, "empty"),
        (b"- a list", 1, "keys and values"),
        (b"name: x\n\x89PNG\x00\x81", 1, "not text"),
        (DUEL.encode("utf-16-be"), 1, "save as UTF-8"),
        (DUEL.encode() + b"---\nname: another", 14, "second YAML document"),
        (b"format: 99\nterrain: 3", 1, "newer than this Firefight"),
    ],
)
def test_what_is_no_scenario_is_named_for_what_it_is(data, line, words, tmp_path):
    [found] = problems(written(tmp_path, data))
    assert found[0] == line
    assert words in found[1]


def test_a_missing_file_and_a_folder_are_clear_errors(tmp_path):
    assert "no such file" in problems(tmp_path / "absent.yaml")[0][1]
    assert "cannot be read" in problems(tmp_path)[0][1]


def test_control_characters_never_reach_a_screen(tmp_path):
    assert read_scenario(written(tmp_path, DUEL.replace("Café duel", r'"a\0b\e[2J"'))).name == "a b [2J"
