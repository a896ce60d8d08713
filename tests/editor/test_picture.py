"""Tracing a picture of a map, and finding it again."""

import io
import shutil
import struct
import zlib
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image, ImageDraw

from firefight.art import layout
from firefight.art.painter import jpeg_of
from firefight.art.patch import Patch
from firefight.art.underlay import Underlay, fitted, mapped
from firefight.board import Board, Hex
from firefight.client.scenes.opening import open_path, play_opened
from firefight.engine.scenario import Picture
from firefight.files import pictures
from firefight.files.games import new_game, read_scenario, save
from firefight.files.pictures import BadPicture, collect, path_of, pictures_folder, read_picture, restore, take_in
from firefight.server.describing.resources import Resources
from tests.support import scenario_of

TURNED = np.array([[19.9, -1.7, 25], [1.7, 19.9, 5], [0, 0, 1]])
SKEWED = np.array([[21, -2, 25], [0.5, 19, 5], [0, 0, 1]])
SLANTED = np.array([[21, -2, 25], [0.5, 19, 5], [0.004, -0.008, 1]])
RED_HEX = Hex.at(5, 2)


def pixel(matrix, name):
    return tuple(mapped(matrix, np.array([layout.centre(Hex.parse(name))]))[0].tolist())


def anchors(matrix, *names):
    return {Hex.parse(name): pixel(matrix, name) for name in names}


def photograph(path, matrix=TURNED, spot="red"):
    """A white map with one coloured hex, stored on its side as a phone does."""
    image, notes = Image.new("RGB", (300, 240), "white"), Image.Exif()
    ImageDraw.Draw(image).polygon(mapped(matrix, np.array(layout.corners(RED_HEX))).ravel().tolist(), spot)
    notes[0x0112], notes[0x010F] = 6, "Secret camera"
    image.transpose(Image.Transpose.ROTATE_90).save(path, exif=notes)
    return path


def is_red(colour):
    return colour[0] > 200 and max(colour[1:3]) < 70


@pytest.mark.parametrize(
    ("matrix", "pinned"), [(TURNED, "0101 0805"), (SKEWED, "0101 0805 0801"), (SLANTED, "0101 0805 0801 0105")]
)
def test_pins_put_every_hex_on_its_place_in_the_picture(matrix, pinned, tmp_path):
    picture = Picture(take_in(photograph(tmp_path / "a.jpg", matrix)), anchors(matrix, *pinned.split()))
    underlay = Underlay.of(picture)
    assert np.allclose(underlay.matrix, matrix)
    seen = Image.open(io.BytesIO(jpeg_of(Board(8, 5), False, 16, (0, 0, 220, 190), underlay)))
    assert [hex for hex in Board(8, 5) if is_red(seen.getpixel(np.multiply(layout.centre(hex), 16).tolist()))] == [
        RED_HEX
    ]
    assert b"Secret camera" not in path_of(picture).read_bytes()


@pytest.mark.parametrize(
    ("pins", "complaint"),
    [
        ({"0101": (9, 9)}, "two to 4"),
        ({"0101": (9, 9), "0805": (9, 9)}, "too close"),
        (anchors(TURNED, "0101", "0103", "0105"), "in a line"),
        (anchors(TURNED, "0101", "0805") | {"0105": pixel(TURNED, "0801")}, "out of shape"),
    ],
)
def test_pins_that_cannot_be_right_are_refused(pins, complaint):
    with pytest.raises(BadPicture, match=complaint):
        fitted({Hex.parse(name): point for name, point in pins.items()})


def test_a_picture_is_lined_up_painted_over_and_saved_with_a_copy_beside_it(desk, tmp_path):
    window = desk.window
    desk.press("p")
    window.post(pygame.DROPFILE, file=str(photograph(tmp_path / "My Map.JPG")))
    window.settle()
    for name in ("0101", "0805"):
        window.click(window.scene.on_screen(pixel(TURNED, name)))
        desk.type(name)
        desk.press("return")
    desk.press("return")
    assert desk.scenario.map.size == (8, 5)

    def colour():
        patch = Patch.blank(pygame.Rect(0, 0, 8, 8).move_to(center=pygame.Vector2(layout.centre(RED_HEX)) * 16), 16)
        desk.editor.map.terrain._painter.paint(patch)
        return patch.surface.get_at((4, 4))

    half = colour()
    desk.button("100%")
    assert is_red(colour()) and half[1] > 90
    desk.click("0502")
    desk.save_as(tmp_path / "club" / "battle")
    saved = read_scenario(tmp_path / "club" / "battle.yaml").map
    assert saved == desk.scenario.map and desk.board.woods == {RED_HEX}

    # On another computer, which has only the folder.
    shutil.rmtree(pictures_folder())
    desk.editor.filing.open((tmp_path / "club").rename(tmp_path / "moved") / "battle.yaml")
    window.settle()
    assert desk.title is None and path_of(saved.picture).parent == pictures_folder()


def test_a_lost_picture_is_restored_only_from_itself(tmp_path):
    original = photograph(tmp_path / "a.jpg")
    picture = Picture(take_in(original))
    (tmp_path / picture.file).write_bytes(b"damaged")
    collect(picture, tmp_path)
    assert read_picture(path_of(picture))[0].size == (300, 240)
    path_of(picture).unlink()
    with pytest.raises(BadPicture, match="neither beside"):
        path_of(picture)
    with pytest.raises(BadPicture, match="not the picture"):
        restore(picture, photograph(tmp_path / "b.jpg", spot="blue"))
    restore(picture, original.rename(tmp_path / "renamed.jpg"))
    assert path_of(picture).is_file()


def test_typed_names_never_leave_their_folder_or_meet_one_another(tmp_path):
    (folder := tmp_path / "battles").mkdir()
    private = photograph(tmp_path / "private.jpg")
    for name in ("../private.jpg", str(private)):
        collect(Picture(name), folder)
        with pytest.raises(BadPicture, match="bare name"):
            path_of(Picture(name))
    one, other = (Picture("map.jpg", anchors(matrix, "0101", "0805")) for matrix in (TURNED, SKEWED))
    first = photograph(folder / "map.jpg").read_bytes()
    collect(one, folder)
    second = photograph(folder / "map.jpg", spot="blue").read_bytes()
    collect(other, folder)
    assert (path_of(one).read_bytes(), path_of(other).read_bytes()) == (first, second)


@pytest.mark.parametrize(
    ("mode", "colour", "suffix", "grey"),
    [
        ("I;16", 0x8080, "png", 128),
        ("RGBA", (0, 0, 0, 0), "png", 255),
        ("CMYK", (0, 0, 0, 255), "tif", 0),
        ("1", 1, "bmp", 255),
    ],
)
def test_a_scanners_modes_are_read_and_large_pictures_reduced(mode, colour, suffix, grey, tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "LONGEST_SIDE", 50)
    Image.new(mode, (200, 100), colour).save(path := tmp_path / f"scan.{suffix}")
    image, reduction = read_picture(path)
    assert (image.size, reduction, image.getpixel((9, 9))) == ((50, 25), 0.25, (grey,) * 3)


def png_header(side):
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), b"IDAT"]
    packed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(packed)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"%PDF-1.4", "Export a PDF"),
        (png_header(11_000), "over the limit of 120 million"),
        (png_header(60_000), "over the limit of 120 million"),
        (png_header(500), "cannot be read"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, complaint, tmp_path):
    Path(tmp_path / "map.png").write_bytes(data)
    with pytest.raises(BadPicture, match=complaint):
        take_in(tmp_path / "map.png")
    assert not pictures_folder().exists()


def pictured(tmp_path):
    name = take_in(photograph(tmp_path / "a.jpg"))
    scenario = scenario_of(f"""
        map:
          size: [8, 5]
          picture: {{file: {name}, anchors: {{0101: [52, 42], 0805: [247.5, 215]}}, shown: yes}}
        options: {{hidden: none}}
        us: {{units: [{{id: A, type: m60a1, hex: 0101}}]}}
        ussr: {{units: [{{id: T, type: t62, hex: 0805}}]}}
    """)
    return new_game(scenario), path_of(scenario.map.picture)


def test_a_save_plays_on_its_picture_and_still_opens_without_it(window, tmp_path):
    game, kept = pictured(tmp_path)
    save(game, tmp_path / "game.yaml")
    for damage in (lambda: None, lambda: kept.write_bytes(b"damaged"), kept.unlink):
        damage()
        open_path(window.app, tmp_path / "game.yaml", play_opened)
        window.settle()
        whole = kept.exists() and kept.stat().st_size > 99
        assert bool(window.play.map.terrain._underlay) == whole == (window.scene is window.play)
        if not whole:
            assert "own art instead" in window.scene.text
            window.press("escape")
            assert window.scene is window.play
        window.app.home()


def test_a_browser_gets_the_picture_only_as_painted_ground(tmp_path):
    game, kept = pictured(tmp_path)

    def red_in(resources):
        seen = Image.open(io.BytesIO(resources.get("tile/16/0/0")[0]))
        return is_red(seen.getpixel(np.multiply(layout.centre(RED_HEX), 16).tolist()))

    assert red_in(Resources(game)) and Resources(game).get(kept.name) is None
    kept.unlink()
    assert not red_in(Resources(game))
