"""Every victory condition can be set with no text editor."""

from firefight.client.editor.model import ground
from firefight.engine.scenario import Exit
from firefight.files.games import read_scenario
from firefight.game.faults import faults
from tests.support import scenario_of


def fill(desk, **texts):
    sheet = desk.window.scene
    for entry, field in zip(sheet._typed, sheet.fields, strict=True):
        if entry.path[-1] in texts:
            field.set_text(texts.pop(entry.path[-1]))
    assert not texts
    desk.window.settle()


def test_an_exit_with_sudden_death_and_the_other_conditions_are_set_and_saved(desk, tmp_path):
    desk.two_tanks()
    desk.take("Victory", "Exit")
    desk.drag("0104", "0106")
    fill(desk, name="the west road", by_turn="7", wins_with="1")
    desk.button("Tank")
    desk.button("Yes")
    desk.press("escape", "d")
    fill(desk, us="60%", levels="2: marginal, 8: decisive")
    desk.button("Points by type")
    fill(desk, t62="5")
    desk.press("escape")
    desk.save_as(tmp_path / "battle.yaml")
    victory = read_scenario(tmp_path / "battle.yaml").victory
    hexes = ("0104", "0105", "0106")
    assert victory.exits == (Exit("ussr", None, 2, hexes, "the west road", 7, ("tank",), 1, True),)
    assert (victory.break_off, victory.destroyed_types) == ({"us": 60}, {"t62": 5})
    assert victory.levels == {2: "marginal", 8: "decisive"}


def test_exits_follow_the_edge_and_one_that_is_cut_off_is_named_and_dropped():
    before = scenario_of("""
        map: {size: [10, 10]}
        victory: {exits: [{side: us, hexes: ['1003', '0410']}, {side: ussr, edge: west, hexes: ['0109']}]}
    """)
    larger, smaller = ground.resized(before, 12, 14), ground.resized(before, 8, 8)
    assert [way.hexes for way in larger.victory.exits] == [("1203", "0414"), ("0109",)]
    assert [way.hexes for way in smaller.victory.exits] == [("0803", "0408")]
    assert ground.battle_beyond(before, 8, 8) == ["Exits hexes: 0109"] and not faults(larger) + faults(smaller)
