import math
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from firefight.art import layout, networks
from firefight.art.fields import Region, lattice
from firefight.art.fonts import font
from firefight.art.painter import Painter, draw_bridge
from firefight.art.palette import DAY
from firefight.art.patch import Patch
from firefight.board.hexes import DIRECTIONS, Direction, Hex
from firefight.board.terrain import Board
from firefight.client.map.camera import CLOSEST_SCALE, Camera
from firefight.client.map.dissolve import Dissolve
from firefight.client.map.tiles import TerrainLayer

VIEWPORT = pygame.Rect(30, 20, 640, 480)


def hexes(names):
    return tuple(Hex.parse(name) for name in names.split())


def valley():
    """A small map with one of everything."""
    east_sides = [Hex.at(5, row).side(side) for row in range(1, 8) for side in (Direction.NE, Direction.SE)]
    bridge = Hex.at(5, 4).side(Direction.SE)
    return Board(
        columns=9,
        rows=7,
        woods=frozenset(hexes("0702 0802 0803 0703 0206")),
        town=frozenset(hexes("0404 0405 0304")),
        improved=frozenset(hexes("0202")),
        levels=dict.fromkeys(Hex.at(2, 2).within(1), 1) | {Hex.at(2, 2): 3},
        roads=(hexes("0104 0204 0304 0404 0504 0604 0704 0804 0904"),),
        trails=(hexes("0704 0703 0702 0701"),),
        rivers=frozenset(east_sides[1:]) - {bridge},
        streams=frozenset(Hex.at(6, 6).side(side) for side in (Direction.S, Direction.SE)),
        bridges=frozenset({bridge}),
        defilade=frozenset({Hex.at(3, 2).side(Direction.SE)}),
        names={Hex.at(4, 5): "Aufeld"},
    )


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def picture(layer, camera):
    surface = pygame.Surface((700, 520), 0, 32)
    layer.finish(camera)
    assert not layer.draw(surface, camera)
    return surface


def test_hex_at_inverts_centre_right_up_to_the_corners():
    for hex in Hex.at(2, 2).within(4):
        x, y = layout.centre(hex)
        assert layout.hex_at((x, y)) == hex
        for corner_x, corner_y in layout.corners(hex):
            assert layout.hex_at((x + 0.98 * (corner_x - x), y + 0.98 * (corner_y - y))) == hex


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_sides_and_headings_face_the_neighbour(direction):
    hex = Hex.at(3, 5)
    middle, heading = np.array(layout.centre(hex)), np.array(layout.heading(direction))
    assert layout.hex_at(middle + 1.5 * heading) == hex.neighbour(direction)
    assert layout.nearest_side(middle + 0.5 * heading) == direction
    assert set(layout.hexside_ends(hex.side(direction))) == set(layout.side_ends(hex, direction))


def test_centres_lie_on_hexalattices_lattice():
    from hexalattice.hexalattice import create_hex_grid

    board = Board(7, 5)
    centres, _ = create_hex_grid(nx=board.rows, ny=board.columns, min_diam=math.sqrt(3), do_plot=False)
    ours = np.array([layout.centre(hex) for hex in board])
    assert ours - ours[0] == pytest.approx((centres - centres[0])[:, ::-1])


def test_zoom_keeps_the_anchor_fixed_all_through_the_glide():
    camera, anchor = Camera(Board(30, 20), VIEWPORT), (200, 330)
    point = camera.to_world(anchor)
    camera.zoom(2, anchor)
    while camera.update(1 / 60):
        assert camera.to_screen(point).distance_to(anchor) < 2


def test_zoom_runs_from_the_whole_map_to_the_closest_scale():
    board = Board(30, 20)
    camera = Camera(board, VIEWPORT)
    camera.zoom(99, (100, 100))
    camera.settle()
    assert camera.scale == pytest.approx(CLOSEST_SCALE)
    camera.zoom(-99, (600, 400))
    camera.settle()
    assert camera.visible_hexes() == list(board)
    assert all(camera.hex_at(camera.at(hex)) == hex for hex in board)


def test_the_map_cannot_be_panned_out_of_sight():
    camera = Camera(Board(30, 20), VIEWPORT)
    camera.zoom(99, VIEWPORT.center)
    camera.settle()
    camera.pan(1e6, -1e6)
    assert Hex.at(1, 20) in camera.visible_hexes()


def test_reveal_moves_only_for_hexes_out_of_view():
    camera = Camera(Board(30, 20), VIEWPORT)
    camera.zoom(6, VIEWPORT.center)
    camera.look_at(Hex.at(15, 10), glide=False)
    camera.reveal(hexes("1510 1610"))
    assert not camera.moving
    camera.reveal(hexes("0202 2010"))
    camera.settle()
    assert all(camera.hex_at(camera.at(hex)) == hex for hex in hexes("0202 2010"))


def test_a_region_holds_the_centres_of_its_own_hexes_and_no_others():
    board, dice = Board(12, 9), np.random.default_rng(1)
    inside = {hex: 1 for hex in board if dice.random() < 0.4}
    region = Region(lattice(board, inside) - 0.5, spread=0.9, clearance=0.3)
    for hex in board:
        x, y = layout.centre(hex)
        assert (region.sample(np.array([x]), np.array([y]))[0, 0] > 0) == (hex in inside)


def test_roads_and_rivers_that_reach_an_edge_run_off_the_sheet():
    board = valley()
    sheet = pygame.FRect(layout.sheet(board))
    assert sum(not sheet.collidepoint(node) for node in networks.ways(board).nodes) == 3
    assert sum(not sheet.collidepoint(node) for node in networks.waters(board).nodes) == 2


def test_the_same_board_gives_the_same_pixels_in_any_process():
    script = (
        "import runpy, sys, zlib; test = runpy.run_path(sys.argv[1]);"
        "print(zlib.crc32(test['TerrainLayer'](test['valley']()).overview((400, 300)).get_buffer().raw))"
    )
    checksums = {
        subprocess.check_output(
            [sys.executable, "-c", script, __file__],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    }
    assert len(checksums) == 1


@pytest.mark.parametrize(("steps", "night"), [(0, False), (2, True), (4, False)])
def test_tiles_have_no_seams(steps, night):
    board = valley()
    camera = Camera(board, VIEWPORT)
    camera.zoom(steps, VIEWPORT.center)
    camera.settle()
    whole = Patch.blank(camera.view, camera.scale)
    Painter(board, night).paint(whole)
    tiled = picture(TerrainLayer(board, night), camera).subsurface(VIEWPORT)
    difference = np.abs(pixels(tiled) - pixels(whole.surface)).max(axis=2)
    # Rounding may differ at a stray pixel, but a seam would be a run of them.
    assert (difference > 8).sum(axis=0).max() <= 4
    assert (difference > 8).sum(axis=1).max() <= 4


def test_drawing_frame_by_frame_fills_only_the_viewport_and_ends_sharp():
    board = valley()
    camera, layer = Camera(board, VIEWPORT), TerrainLayer(board)
    surface = picture(layer, camera)
    camera.zoom(3, (200, 200))
    while True:
        surface.fill("magenta")
        moved, owed = camera.update(0.1), layer.draw(surface, camera)
        bare = (pixels(surface) == (255, 0, 255)).all(axis=2)
        assert not bare[VIEWPORT.left : VIEWPORT.right, VIEWPORT.top : VIEWPORT.bottom].any()
        assert (~bare).sum() == VIEWPORT.width * VIEWPORT.height
        if not (moved or owed):
            break
    sharp = picture(TerrainLayer(board), camera)
    assert (pixels(surface.subsurface(VIEWPORT)) == pixels(sharp.subsurface(VIEWPORT))).all()


@pytest.mark.parametrize("zoomed", [True, False])
def test_sharp_tiles_fade_in_only_after_a_zoom(zoomed):
    camera, dissolve, surface = Camera(valley(), VIEWPORT), Dissolve(), pygame.Surface((700, 520), 0, 32)
    dissolve.soften(surface, camera, sharpening=False)
    camera.zoom(zoomed, VIEWPORT.center)
    camera.settle()
    fading, greys = dissolve.soften(surface, camera, sharpening=True), [0]
    while fading or len(greys) == 1:
        surface.fill("white")
        fading = dissolve.soften(surface, camera, sharpening=False)
        greys.append(surface.get_at(VIEWPORT.center).r)
    assert greys[-1] == 255
    assert (np.diff(greys).max() < 100) == zoomed


@pytest.mark.parametrize("board", [Board(1, 1), Board(40, 2), valley()])
def test_an_overview_fits_its_size_and_keeps_its_shape(board):
    width, height = TerrainLayer(board).overview((200, 150)).get_size()
    _, _, across, down = layout.extent(board)
    assert max(width / 200, height / 150) == 1
    assert height == pytest.approx(width * down / across, abs=1)


def test_a_laid_bridge_is_olive():
    surface = pygame.Surface((120, 120), 0, 32)
    draw_bridge(surface, (pygame.Vector2(20, 60), pygame.Vector2(100, 60)), 80, laid=True)
    assert (np.abs(pixels(surface) - DAY.girder).max(axis=2) < 5).any()


def test_fonts_are_forgotten_when_pygame_quits():
    script = (
        "import pygame; from firefight.art.fonts import font\n"
        "for _ in range(3): font(12).render('0101', True, 'black'); pygame.quit()"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
    assert font(12, bold=True, italic=True).size("Aufeld") > font(12).size("Auf")
