"""A quick slice of random input at every screen: nothing may crash or trap the player."""

import re
from functools import cache
from pathlib import Path

import pytest

import firefight.client
from firefight.files.games import read_scenario
from firefight.training.course import read_drill
from tests.client.monkey import WAYS_IN, fence_in, run

_read_battle = cache(read_scenario)
READ_ONCE = {
    "training.course.read_drill": cache(read_drill),
    "files.listed.read_scenario": lambda path, ruleset: _read_battle(path),
}
FRAMEWORKS = {
    "Form",
    "FieldForm",
    "ChartsPage",
    "Box",
    "Page",
    "ListPage",
    "TablePage",
    "ChoicePage",
    "CountryPage",
    "MapScene",
    "QuestionScene",
    "WordingPage",
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_random_input_never_crashes_or_traps(unpainted_widgets, window, way, tmp_path, monkeypatch):
    for name, reader in READ_ONCE.items():
        monkeypatch.setattr(f"firefight.{name}", reader)
    fence_in(monkeypatch, tmp_path)
    assert run(window, way, seed=0, pokes=40 if way.startswith("PlayScene") else 10)[way.split()[0]]


def test_no_screen_is_left_out():
    source = "".join(path.read_text("utf-8") for path in Path(firefight.client.__file__).parent.rglob("*.py"))
    classes, screens = re.findall(r"(?m)^class (\w+)\((\w+)", source), {"Scene"}
    for _ in classes:
        screens |= {name for name, base in classes if base in screens}
    assert screens - FRAMEWORKS - {"Scene"} == {way.split()[0] for way in WAYS_IN}
