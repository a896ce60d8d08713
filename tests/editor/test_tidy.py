"""What is written reads back equal, and looks as a person's file does."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from firefight.board import Hex
from firefight.client.editor.model.paths import with_value
from firefight.client.editor.model.tracing import in_blocks
from firefight.client.editor.model.typed import from_text
from firefight.files.folders import SHIPPED
from firefight.files.layout import WIDTH
from firefight.files.nodes import parse
from firefight.files.scenarios import child
from firefight.files.sources import source_of
from firefight.files.tidy import scenario_text
from tests.properties.battles import random_battle, random_options

HERE = Path("battle.yaml")
FILES = sorted((SHIPPED / "scenarios").rglob("*.yaml"))
BARE = source_of("map: {size: [9, 9]}\nus: {units: [{id: A, type: m60a1, hex: 0101}]}", HERE).scenario


def again(scenario):
    return source_of(scenario_text(scenario), HERE).scenario


def bare(node):
    if isinstance(node.value, str):
        return node.value
    return [bare(item) if hasattr(item, "value") else tuple(map(bare, item)) for item in node.value]


def test_every_shipped_file_comes_back_whole():
    assert len(FILES) > 30
    for path in FILES:
        original = path.read_text(encoding="utf-8")
        source = source_of(original, path)
        text = source.text(source.scenario, path)
        back = source_of(text, path)
        assert (back.scenario, back.map_name, back.heading) == (source.scenario, source.map_name, source.heading), path
        if drill := child(parse(original, ""), "drill"):
            assert bare(child(parse(text, ""), "drill")) == bare(drill), path
        assert back.text(back.scenario, path) == text
        assert all(len(line) <= WIDTH for line in text.split("\n") if not line.lstrip().startswith(("-", "#")))


def test_random_battles_come_back_whole():
    for seed in range(6):
        scenario = random_battle(seed, random_options(Random(seed), "blind"))
        assert again(scenario) == scenario


AWKWARD = [
    "null",
    "~",
    "a: b",
    " #",
    "\n",
    "\n\n",
    "'",
    '"',
    "“",
    "”",
    "\xa0",
    "\t",
    "- ",
    "[",
    "}",
    ",",
    "\\",
    "```",
    "<<",
]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([*AWKWARD, "long words " * 14]) | st.integers(0, 0x3000).map(chr), max_size=6).map("".join)
)
def test_any_text_comes_back(text):
    text = from_text(text, ("name",))
    scenario = BARE
    for path in (("briefing",), ("us", "units", 0, "platoon"), ("map", "names", Hex.at(1, 1))):
        scenario = with_value(scenario, path, text)
    assert again(scenario) == scenario


@settings(max_examples=40)
@given(st.lists(st.builds(Hex.at, st.integers(1, 4), st.integers(1, 4)), max_size=20))
def test_an_area_keeps_its_hexes_in_any_order(hexes):
    assert set(in_blocks(hexes)) == set(hexes)
    for area in (tuple(hexes), in_blocks(hexes)):
        assert again(with_value(BARE, ("map", "woods"), area)).map.woods == area


def test_only_what_differs_is_written():
    text = (
        "format: 1\n\nmap:\n  size: [9, 9]\n  woods: [0101-0304, 0909]\n\n"
        "options: {house_rules: none, night: overcast, ammo: 0, guest_rules: all}\n\n"
        "unit_types:\n  m113: {weapons: [], carries: 2}\n\n"
        "tables:\n  weapons: {law: {tank: {1: 6}}}\n  vehicle: {movement: {road: 0.25}}\n"
    )
    assert scenario_text(source_of(text, HERE).scenario) == text


def test_a_map_is_named_only_while_the_name_gives_it(tmp_path):
    (tmp_path / "valley.yaml").write_text("size: [5, 5]\nwoods: [0202]")
    path = tmp_path / "battle.yaml"
    source = source_of("map: valley", path)
    changed = structs.replace(source.scenario, map=BARE.map)
    assert "map: valley" in source.text(source.scenario, path)
    assert "0202" in source.text(source.scenario, tmp_path / "elsewhere" / "battle.yaml")
    assert "valley" not in source.text(changed, path)


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("# At the top\nmap: {size: [3, 3]}", []),
        ("map: {size: [3, 3]}  # small\n# why\nname: 'Hill # 2'", ["# small", "# why"]),
        ("map: {size: [3, 3]}\nbriefing: | # ours\n  Tank #1\n  # and on\n", ["# ours"]),
        ("name: é'#' # é\nmap:\n  size: [1, 1]\n  rows:\n    - w  # 01", ["# é"]),
        ("map: {size: [3, 3]}  # 1976\n# 0305 0306\nturns: 4  # 01", ["# 1976", "# 0305 0306", "# 01"]),
        ("map:\n  size: [2, 2]\n  rows:\n    # 01 02\n    - w  .  # 01\n    - .  .  # 312", ["# 312"]),
    ],
)
def test_the_comments_that_would_be_lost_are_known(text, lost):
    source = source_of(text, HERE)
    assert source.comments_missing_from(source.text(source.scenario)) == lost
