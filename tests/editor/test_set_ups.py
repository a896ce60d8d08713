"""A force's variants are shown, edited and kept in step."""

import pytest

from firefight.client.editor.model import forces, ground
from firefight.client.editor.model.document import Document, unopenable
from firefight.client.editor.model.mending import Mending
from firefight.client.editor.model.paths import without_item
from firefight.client.editor.model.set_ups import Shown
from firefight.client.editor.model.workbench import Workbench
from firefight.engine.scenario import UnitVariant, Variant
from firefight.engine.words import Side
from firefight.files.games import read_scenario
from firefight.files.sources import Source
from tests.files.test_variants import VARIED
from tests.support import scenario_of


def test_a_variant_is_added_moved_named_and_saved(desk, tmp_path):
    desk.two_tanks()
    desk.press("y", "a")
    desk.drag("1205", "1208")
    desk.press("y", "n")
    desk.type("south")
    desk.press("return")
    desk.save_as(tmp_path / "battle.yaml")
    ussr = read_scenario(tmp_path / "battle.yaml").ussr
    assert (ussr.units[0].hex, ussr.variants) == ("1205", (Variant("south", (UnitVariant("T1", "1208"),)),))
    assert desk.editor.view.units["T1"].hex == "1208"
    desk.press("y", "r")
    assert (desk.scenario.ussr.variants, desk.editor.view.units["T1"].hex) == ((), "1205")


@pytest.mark.parametrize("shown", [None, Shown(Side.US, 1), Shown(Side.US, 2), Shown(Side.USSR, 1)])
def test_variants_follow_what_is_renamed_or_removed_whichever_is_shown(shown):
    bench = Workbench(Document(Source(scenario_of(VARIED))), lambda: None)
    bench.show(shown)
    bench.commit("Rename", forces.renamed(bench.scenario, (Side.US, "units", 0), "Boss"))
    bench.commit("Remove", forces.without_unit(bench.scenario, (Side.US, "units", 1)))
    bench.commit("Remove", without_item(bench.scenario, (Side.US, "batteries", 0)))
    us, north = bench.document.scenario.us, bench.document.scenario.us.variants[0]
    assert bench.document.errors == []
    assert [(unit.id, unit.hex, unit.arrives) for unit in us.units] == [("Boss", "0505", None), ("F1", "0105", 3)]
    assert [(unit.id, unit.hex) for unit in north.units] == [("Boss", "0502"), ("F1", "0303")]
    assert (north.name, north.mines, north.batteries) == ("north", ("0802/0803",), ())


def test_a_smaller_map_brings_in_the_units_of_every_variant():
    before = scenario_of(VARIED)
    assert "US variants mines: 0802/0803" in ground.battle_beyond(before, 7, 60)
    after = ground.resized(before, 7, 60)
    assert (unopenable(after), after.ussr.variants[0].units[0].hex, after.us.variants[0].mines) == ([], "0660", ())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("id: a1", "id: A9"),
        ("hex: 0109", "hex: 2109"),
        ("F1, hex: 0303", "F1, in: A1"),
        ("mines: []}", "}" + ", {}" * 5),
    ],
)
def test_every_way_to_mend_a_variant_can_be_taken(old, new, tmp_path):
    mending = Mending(tmp_path / "battle.yaml", VARIED.replace(old, new))
    ways = [way for way in mending.flaws[0].ways() if way.typed is None]
    assert ways
    for way in ways:
        way.take("")
        assert mending.flaws == [], way.told
        mending.undo()
