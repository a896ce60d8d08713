"""Every setting that a rule declares with a label can be set in the editor, and survives saving."""

from functools import reduce

import pygame
import pytest
from msgspec import inspect
from pygame import Vector2

from firefight.art import layout
from firefight.art.painter import Painter
from firefight.art.patch import Patch
from firefight.board import Direction, Hex, Hexside
from firefight.client.editor import sheets
from firefight.client.editor.model import forces
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.paths import kind_at, value_at, with_value
from firefight.client.kinds import alternatives, place_kind
from firefight.engine.words import Side
from firefight.game.switches import COMPARED, switched
from firefight.rules.schema import DECLARED

SETTINGS = [setting for setting, _ in DECLARED if setting.label]
PLACES = [setting for setting in SETTINGS if place_kind(setting) and setting.part.__name__ != "UnitPlan"]
BATTERY = ("us", "batteries", 0)


def named(setting):
    return f"{setting.part.__name__}.{setting.key}"


def lay_out(desk):
    """A carrier P1, a team F1 and a mortar, with every rule on."""
    scenario = desk.scenario
    options = reduce(lambda options, rule: switched(options, rule, True), COMPARED.values(), scenario.options)
    scenario = with_value(scenario, ("options",), options)
    for row, kind in enumerate(("m113", "fireteam"), 1):
        scenario = forces.with_unit(scenario, Side.US, kind, Hex.at(2, row), Direction.N, ride=False)
    desk.editor.bench.commit("Lay out", forces.with_battery(scenario, Side.US, "mortar"))
    desk.window.settle()


def path_to(setting):
    unit, kind = (1, "fireteam") if setting.who == "foot" else (0, "m113")
    parts = {
        "UnitPlan": ("us", "units", unit),
        "UnitType": ("unit_types", kind),
        "BatteryPlan": BATTERY,
        "Shell": ("tables", "artillery", "guns", "mortar"),
        "Force": ("us",),
        "MapPlan": ("map",),
        "Options": ("options",),
        "Start": ("start",),
    }
    return (*parts[setting.part.__name__], setting.key)


def open_sheet(desk, setting):
    app, bench = desk.window.app, desk.editor.bench
    if setting.part.__name__ in ("UnitPlan", "UnitType"):
        sheets.open_unit(app, bench, ("us", "units", 1 if setting.who == "foot" else 0))
    elif setting.part.__name__ in ("BatteryPlan", "Shell"):
        sheets.open_battery(app, bench, BATTERY)
    else:
        sheets.open_battle(app, bench)
    desk.window.settle()


def turn_to(desk, path):
    for _ in range(30):
        for entry, row in desk.window.scene.placed:
            if entry.path == path:
                return entry, row
        desk.press("page down")
    raise AssertionError(f"no page of the sheet has {path}")


def something_to_type(setting, path):
    kind = alternatives(kind_at(path))[0]
    if isinstance(kind, inspect.IntType | inspect.FloatType):
        return str(next(number for number in range(int(kind.ge or 0) + 1, 99) if number != setting.default))
    return "P1" if isinstance(kind, inspect.StrType) else "0505"


def reopened(desk, tmp_path):
    desk.editor.bench.document.save(tmp_path / "battle.yaml")
    return Document.open(tmp_path / "battle.yaml").scenario


@pytest.mark.parametrize("setting", [setting for setting in SETTINGS if setting not in PLACES], ids=named)
def test_a_value_is_set_on_a_sheet_and_saved(desk, setting, tmp_path):
    lay_out(desk)
    path = path_to(setting)
    before = value_at(desk.scenario, path)
    open_sheet(desk, setting)
    entry, row = turn_to(desk, path)
    if entry.choices:
        buttons = desk.window.scene._buttons(entry, row)
        desk.window.click(next(area for command, area in buttons if not command.chosen).center)
    else:
        desk.window.scene._focus_on(desk.window.scene._typed.index(entry))
        desk.type(something_to_type(setting, path))
    desk.press("escape")
    value = value_at(desk.scenario, path)
    assert value != before
    assert value_at(reopened(desk, tmp_path), path) == value


@pytest.mark.parametrize("setting", PLACES, ids=named)
def test_a_place_is_marked_seen_saved_and_erased(desk, setting, tmp_path):
    def places(scenario):
        if setting.part.__name__ == "MapPlan":
            return set(scenario.map.board(scenario.tables.heights).features[setting.key])
        return set(value_at(scenario, path_to(setting)))

    def picture():
        """The window round the place, and the terrain there, which the tests' window leaves unpainted."""
        desk.window.hover(desk.at("1812"))
        desk.window.settle()
        surface = desk.window.app.surface
        window = surface.subsurface(surface.get_rect(size=(40, 40), center=desk.at(place)))
        ground = Patch.blank(
            pygame.Rect(0, 0, 20, 20).move_to(center=Vector2(layout.centre(Hex.parse("0805"))) * 10), 10
        )
        Painter(desk.board).paint(ground, numbered=False)
        return [pygame.image.tobytes(each, "RGB") for each in (window, ground.surface)]

    lay_out(desk)
    place, toolbox = "0805/0806" if place_kind(setting) is Hexside else "0805", desk.editor.toolbox
    (tray,) = [name for name, tools in toolbox.trays.items() if setting.label in [tool.label for tool in tools]]
    toolbox.take(tray, setting.label)
    blank = picture()
    assert picture() == blank
    desk.click(place)
    assert picture() != blank, "give the setting a symbol, or the map some art for it"
    assert places(reopened(desk, tmp_path)) == {place}
    desk.erase(place)
    assert not places(desk.scenario)
