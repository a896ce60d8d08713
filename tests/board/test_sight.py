"""B3 against an independent model in exact fractions, and its symmetries."""

import random
from fractions import Fraction

import pytest

from firefight.board import Board, Direction, Hex, Hexside, Sight

CORNERS = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]


def hexes(*names):
    return frozenset(Hex.parse(name) for name in names)


def sees(board, one, other, smoke=()):
    return Sight(board, hexes(*smoke)).clear(Hex.parse(one), Hex.parse(other))


def rough_country(seed, columns=13, rows=11):
    dice = random.Random(seed)
    everywhere = list(Board(columns, rows))
    picked = dice.sample(everywhere, len(everywhere) // 6)
    levels = {hex: dice.choice([0, 0, 0, 1, 1, 2, 4]) for hex in everywhere} if seed % 4 else {}
    board = Board(columns, rows, woods=frozenset(picked[4:]), town=frozenset(picked[:4]), levels=levels)
    return board, frozenset(dice.sample(everywhere, seed % 3))


def clipped(start, end, hex):
    """The part of a segment within a closed hex, and whether that part lies on the border."""
    low, high, on_border = Fraction(0), Fraction(1), False
    points = [(3 * hex.column + x, hex.y + y) for x, y in CORNERS]
    for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1], strict=True):
        inside = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (start, end)]
        on_border |= inside == [0, 0]
        if inside[0] == inside[1]:
            high = high if inside[0] >= 0 else Fraction(-1)
        elif inside[0] < inside[1]:
            low = max(low, Fraction(inside[0], inside[0] - inside[1]))
        else:
            high = min(high, Fraction(inside[0], inside[0] - inside[1]))
    return low, high, on_border


def model_sees(board, smoke, one, other):
    if one.distance(other) <= 1:
        return True
    if one in smoke or other in smoke:
        return False
    start, end = (3 * one.column, one.y), (3 * other.column, other.y)
    dx, dy = other.column - one.column, other.y - one.y
    half_blocked = set()
    for hex in board:
        top = 10 * board.level(hex) + (
            20 if hex in smoke else {"woods": 15, "town": 10, "clear": 0}[board.terrain(hex)]
        )
        along = Fraction(3 * (hex.column - one.column) * dx + (hex.y - one.y) * dy, 3 * dx * dx + dy * dy)
        height = 2 + 10 * (board.level(one) + along * (board.level(other) - board.level(one)))
        if hex in (one, other) or top <= height:
            continue
        low, high, on_border = clipped(start, end, hex)
        if low < high and (not on_border or (low, high) in half_blocked):
            return False
        if low < high:
            half_blocked.add((low, high))
    return True


@pytest.mark.parametrize("seed", range(6))
def test_sight_matches_the_model_and_is_symmetric(seed):
    board, smoke = rough_country(seed)
    sight, dice, everywhere = Sight(board, smoke), random.Random(seed), list(board)
    for _ in range(150):
        one, other = dice.choices(everywhere, k=2)
        expected = model_sees(board, smoke, one, other)
        assert (not sight.blockers(one, other)) == (not sight.blockers(other, one)) == expected, (one, other)
        assert sight.clear(one, other) == sight.clear(other, one) == expected, (one, other)


@pytest.mark.parametrize("seed", range(8))
def test_the_field_of_view_agrees_with_each_line(seed):
    board, smoke = rough_country(seed, 23, 17)
    sight = Sight(board, smoke)
    for viewer in random.Random(seed).sample(list(board), 25):
        assert sight.visible(viewer) == [hex for hex in board if not sight.blockers(viewer, hex)]


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (2, 2), (60, 40)])
def test_the_field_of_view_on_a_map_of_any_shape(size):
    board, smoke = rough_country(5, *size) if size[0] * size[1] > 1 else (Board(*size), frozenset())
    sight = Sight(board, smoke)
    for viewer in list(board)[:: 1 + size[0] * size[1] // 9]:
        assert sight.visible(viewer) == [hex for hex in board if not sight.blockers(viewer, hex)]


@pytest.mark.parametrize("seed", range(4))
def test_a_survey_agrees_with_each_line(seed):
    board, smoke = rough_country(seed, 23, 17)
    sight, dice = Sight(board, smoke), random.Random(seed)
    for viewer in [*dice.sample(list(board), 10), *smoke]:
        crowd = dice.choices(list(board), k=150)
        seen = sight.survey(viewer, crowd)
        assert [seen[hex] for hex in crowd] == [not sight.blockers(viewer, hex) for hex in crowd]


@pytest.mark.parametrize("seed", range(6))
def test_sight_survives_moving_and_turning_the_map(seed):
    dice, centre = random.Random(seed), Hex.at(10, 10)
    new_centre = Hex.at(dice.randint(9, 14), dice.randint(9, 14))
    disc = centre.within(6)

    def carried(hex):
        dx, dy = hex.column - centre.column, hex.y - centre.y
        for _ in range(seed):
            dx, dy = (dx - dy) // 2, (3 * dx + dy) // 2
        return Hex.at_doubled(new_centre.column + dx, new_centre.y + dy)

    woods, levels = dice.sample(disc, 15), {hex: dice.randrange(3) for hex in disc}
    before = Sight(Board(22, 22, woods=frozenset(woods), levels=levels))
    after = Sight(
        Board(22, 22, woods=frozenset(map(carried, woods)), levels={carried(hex): n for hex, n in levels.items()})
    )
    for one in disc[::5]:
        assert [before.clear(one, hex) for hex in disc] == [after.clear(carried(one), carried(hex)) for hex in disc]


def test_along_a_hexside_both_hexes_must_block():
    assert sees(Board(9, 9, woods=hexes("0404")), "0305", "0505")
    assert not sees(Board(9, 9, woods=hexes("0404", "0405")), "0305", "0505")


def test_a_hex_off_the_map_never_blocks():
    assert sees(Board(9, 9, woods=hexes("0201")), "0101", "0301")


def test_only_smoke_blocks_in_an_end_hex_and_never_between_neighbours():
    board = Board(9, 9, woods=hexes("0301", "0305"))
    assert sees(board, "0301", "0305")
    assert not sees(board, "0301", "0305", smoke=["0305"])
    assert sees(board, "0304", "0305", smoke=["0304", "0305"])


def test_a_top_level_with_the_thread_does_not_block():
    board = Board(9, 9, levels={Hex.parse("0301"): 4, Hex.parse("0302"): 3, Hex.parse("0303"): 1})
    assert sees(board, "0301", "0305")
    assert not sees(board, "0301", "0303")


def test_names_neighbours_and_hexsides():
    assert Hex.parse("305").neighbours == ("0304", "0404", "0405", "0306", "0205", "0204")
    assert Hex.at(120, 45) == Hex.parse("120045") == "120045"
    assert Hexside.parse("1307/1207") == "1207/1307"
    assert Hex.parse("0305").sides_toward(Hex.parse("0505")) == (Direction.NE, Direction.SE)
    assert Direction.parse("South West") is Direction.SW
