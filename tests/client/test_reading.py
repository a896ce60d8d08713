"""Counters, labels, plates and the opening view can be read."""

from itertools import combinations

import pygame
import pytest

from firefight.art import layout
from firefight.board import DIRECTIONS, Hex
from firefight.client.hud.terrain_key import TerrainKey
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.effects import dice_plate, roll_plate
from firefight.client.overlay.marks import Badge, Marks, draw_marks
from firefight.client.overlay.pieces import area_of
from firefight.client.ui.style import TEXT
from firefight.engine.events import Cue
from firefight.engine.words import Side
from firefight.seat.pieces import Piece

FIELD = """
    map: {size: [%s], woods: [0701-0710]}
    options: {house_rules: none, hidden: none}
    start: {phase: movement}
    dice: {first: [1]}
    us: {units: [{id: A1, type: m60a1, hex: 0304}, {id: A2, type: m60a1, hex: %s}, {id: A3, type: m60a1, hex: 0405}]}
    ussr: {units: [{id: T1, type: t62, hex: %s}]}
"""
SMALL, LARGE = FIELD % ("14, 10", "0308", "1204"), FIELD % ("70, 50", "0345", "6540")


def canvas_of(window):
    sheet = pygame.Surface(window.app.area.size, pygame.SRCALPHA)
    return Canvas(sheet, window.play.map.camera, window.app.px, night=False)


@pytest.mark.parametrize("radius", [14, 19, 24, 37, 60])
def test_every_mark_stays_in_its_hex_and_off_the_rest_of_its_stack(window, radius):
    window.start(SMALL)
    camera, hex = window.play.map.camera, Hex.at(7, 5)
    camera.scale = radius
    canvas = canvas_of(window)
    around = pygame.Rect(0, 0, 4 * radius, 4 * radius).move_to(center=camera.at(hex))
    states = (("SUPPR", "S"), ("NO GUN", "Kf"), ("PINNED", "Pin"))
    drawn = 0
    for stack in (1, 2, 3, 4):
        pieces = [Piece(hex, Side.US, None, True, place, stack) for place in range(stack)]
        for piece in pieces:
            others = [area_of(other, camera, canvas.px).inflate(-2, -2) for other in pieces if other is not piece]
            for facing in DIRECTIONS:
                canvas.surface.fill((0, 0, 0, 0), around)
                marks = Marks(
                    facing, True, True, states[: 1 + facing.number % 3], Badge("+2", TEXT), Badge("6•4", TEXT)
                )
                draw_marks(canvas, piece, area_of(piece, camera, canvas.px), marks)
                for blob in pygame.mask.from_surface(canvas.surface.subsurface(around)).connected_components():
                    points = [(around.x + x + 0.5, around.y + y + 0.5) for x, y in blob.outline()]
                    assert {layout.hex_at(camera.to_world(point)) for point in points} == {hex}
                    assert not any(other.collidepoint(point) for other in others for point in points)
                    drawn += 1
    assert drawn >= (6 if radius < 19 else 60)


def test_chips_on_one_spot_do_not_cover_each_other(window):
    window.start(SMALL)
    canvas = canvas_of(window)
    for text in ("3 MP", "42% kill", "front", "T1 last seen"):
        canvas.chip(text, canvas.at(Hex.at(7, 1)))
    assert len(canvas.chips) == 4
    assert not any(one.colliderect(other) for one, other in combinations(canvas.chips, 2))


@pytest.mark.parametrize("row", range(1, 11))
def test_confirming_dice_never_cover_the_2d6(window, row):
    window.start(SMALL)
    canvas, hex = canvas_of(window), Hex.at(6, row)
    plate = dice_plate(canvas, Cue("shot", hex, Hex.at(1, 5), number=7), pygame.Rect(0, 0, 250, 130))
    assert canvas.camera.viewport.contains(plate)
    assert not plate.colliderect(roll_plate(canvas, canvas.at(hex)))


def test_a_large_map_opens_close_on_most_of_the_force_and_then_finds_the_other_side(window):
    window.start(LARGE)
    camera = window.play.map.camera
    assert camera.scale >= 22 and camera.will_show(Hex.parse("0304")) and camera.will_show(Hex.parse("0405"))
    window.play.tool.seat.give("move A1 0303")
    window.settle()
    assert camera.will_show(Hex.parse("6540"))


def test_a_map_that_nearly_fills_the_window_opens_whole(window):
    window.start(FIELD % ("25, 12", "0107", "2507"))
    assert all(window.play.map.camera.will_show(Hex.parse(hex)) for hex in ("0107", "2507"))


def test_the_map_goes_to_the_last_unit_that_can_move(window):
    window.start(LARGE + "    orders: [move A1 0303, pass, move A3 0404, pass]\n")
    assert window.play.map.camera.will_show(Hex.parse("0345"))


def test_a_click_in_the_roster_selects_that_unit_and_goes_to_it(window):
    window.start(LARGE)
    scene = window.play
    assert not scene.map.camera.will_show(Hex.parse("0345"))
    window.press("f7")
    window.click(next(area for area, row in scene.roster.shown if row.unit == "A2").center)
    assert scene.tool.context.selected == "A2" and scene.map.camera.will_show(Hex.parse("0345"))


def test_one_key_opens_and_closes_the_key_to_this_maps_terrain(window):
    window.start(SMALL)
    window.press("f8")
    assert isinstance(window.scene, TerrainKey)
    assert [(row.name, row.movement) for row in window.scene.rows] == [("Clear", "1 / 1"), ("Woods", "2 / 2")]
    window.press("f8")
    assert window.scene is window.play
