"""A quick slice of random input at every screen: nothing may crash or trap the player."""

import re
from pathlib import Path

import pytest

import firefight.client
from tests.client.monkey import WAYS_IN, fence_in, run

FRAMEWORKS = {"Form", "Box", "Page", "ListPage", "ChoicePage", "CountryPage", "MapScene"}


@pytest.mark.parametrize("way", WAYS_IN)
def test_random_input_never_crashes_or_traps(window, way, tmp_path, monkeypatch):
    fence_in(monkeypatch, tmp_path)
    assert run(window, way, seed=0, pokes=50 if way.startswith("PlayScene") else 12)[way.split()[0]]


def test_no_screen_is_left_out():
    source = "".join(path.read_text("utf-8") for path in Path(firefight.client.__file__).parent.rglob("*.py"))
    classes, screens = re.findall(r"(?m)^class (\w+)\((\w+)", source), {"Scene"}
    for _ in classes:
        screens |= {name for name, base in classes if base in screens}
    assert screens - FRAMEWORKS - {"Scene"} == {way.split()[0] for way in WAYS_IN}
