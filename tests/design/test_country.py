"""Properties of generated maps, judged from the finished map alone."""

from collections import defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from firefight.board import Heights, Hexside
from firefight.design.country import Amount, Country, Course, Water, generate_map
from firefight.design.country.geometry import banks, ends
from firefight.files.nodes import parse
from firefight.files.scenarios import scenario_from, to_yaml


def settings_for(seed):
    dice = Random(seed)
    size = {0: (78, 54), 1: (10, 10), 2: (10, 40), 3: (44, 10)}.get(seed, (dice.randint(12, 30), dice.randint(10, 22)))
    hills, woods, villages = (dice.choice(list(Amount)) if seed else Amount.MANY for _ in range(3))
    water = dice.choice([*Water, Water.RIVER]) if seed else Water.RIVER
    return Country(size, hills, woods, villages, water, farmland=seed % 2 == 0, course=list(Course)[seed % 4])


@cache
def generated(seed):
    plan = generate_map(seed, settings_for(seed))
    return plan, plan.board(Heights())


every_map = pytest.mark.parametrize("seed", range(20))


def corners(side):
    return [frozenset({*side.hexes, third}) for third in set(side.low.neighbours) & set(side.high.neighbours)]


def reached(starts, onward):
    found, waiting = set(starts), list(starts)
    while waiting:
        new = set(onward(waiting.pop())) - found
        found |= new
        waiting += new
    return found


@every_map
def test_a_map_is_valid_and_survives_its_file(seed):
    plan, _ = generated(seed)
    options = {"guest_rules": ["fields"] if settings_for(seed).farmland else []}
    assert scenario_from(parse(to_yaml({"map": plan, "options": options}), "map"), Path("map")).map == plan


@every_map
def test_all_water_runs_down_to_one_mouth_at_the_edge(seed):
    _, board = generated(seed)
    water = board.rivers | board.streams
    meeting = defaultdict(list)
    for side in water:
        for corner in corners(side):
            meeting[corner].append(side)

    def level(side):
        return min(map(board.level, side.hexes))

    def upstream(flow):
        side, lower_end = flow
        (upper_end,) = set(corners(side)) - {lower_end}
        return [(other, upper_end) for other in meeting[upper_end] if other != side and level(other) >= level(side)]

    mouths = [(sides[0], corner) for corner, sides in meeting.items() if any(hex not in board for hex in corner)]
    drained = [{side for side, _ in reached([mouth], upstream)} for mouth in mouths]
    assert (water in drained) == (settings_for(seed).water is not Water.NONE)
    assert not water or len(meeting) == len(water) + 1, "water never runs in a ring"


@every_map
def test_a_river_runs_between_the_edges_that_were_asked_for_and_each_bank_has_a_road(seed):
    plan, board = generated(seed)
    parts = banks(board, board.rivers)
    assert len(parts) == 1 + (settings_for(seed).water is Water.RIVER)
    assert all(any(hex in part for run in board.roads for hex in run) for part in parts)
    if plan.rivers:
        edges = {corner.edge(board) for side in plan.rivers for corner in ends(side)} - {None}
        crosswise = {Course.NORTH_SOUTH: 0, Course.EAST_WEST: 2}.get(settings_for(seed).course, 1)
        assert (len(edges), len(edges & {"west", "east"})) == (2, crosswise)


@every_map
def test_one_net_of_roads_joins_every_village_to_both_edges(seed):
    _, board = generated(seed)
    net = reached(
        [board.roads[0][0]], lambda hex: [to for to in hex.neighbours if Hexside.between(hex, to) in board.road_sides]
    )
    assert net == {hex for run in board.roads for hex in run}
    assert {1, board.columns} <= {hex.column for hex in net}
    assert reached(net & board.town, lambda hex: board.town.intersection(hex.neighbours)) == board.town
    assert bool(board.town) == bool(settings_for(seed).villages)


@every_map
def test_ways_cross_at_bridges_and_bridges_carry_roads(seed):
    plan, board = generated(seed)
    assert board.bridges == board.road_sides & {*plan.rivers, *plan.streams}
    assert board.trail_sides & board.rivers <= board.bridges


@every_map
def test_no_slope_is_a_cliff_and_no_name_is_used_twice(seed):
    _, board = generated(seed)
    assert all(board.level(hex) - board.level(to) <= 1 for hex in board for to in hex.neighbours if to in board)
    assert len(set(board.names.values())) == len(board.names)


def test_woods_stand_above_the_villages():
    _, board = generated(0)
    town, everywhere, woods = (fmean(map(board.level, hexes)) for hexes in (board.town, board, board.woods))
    assert town < everywhere < woods


def test_the_seed_fixes_the_map():
    small = Country((16, 12))
    assert generate_map(5, small) == generate_map(5, small) != generate_map(6, small)


@pytest.mark.parametrize(
    ("setting", "measure"),
    [
        ("hills", lambda board: sum(board.levels.values())),
        ("woods", lambda board: len(board.woods)),
        ("villages", lambda board: len(board.town)),
    ],
)
def test_each_setting_gives_more_as_it_is_raised_and_leaves_the_river(setting, measure):
    boards = [generate_map(3, Country((24, 16), **{setting: amount})).board(Heights()) for amount in Amount]
    assert measure(boards[0]) == 0
    assert all(measure(less) < measure(more) and less.rivers == more.rivers for less, more in pairwise(boards))


def test_only_farmland_has_fields():
    farmed, plain = (generate_map(2, Country(farmland=switch)).board(Heights()) for switch in (True, False))
    assert farmed.treelines and len(set(farmed.fields.values())) == 4
    assert not plain.fields and not plain.treelines


def test_an_impossible_size_is_refused_with_the_limits():
    with pytest.raises(ValueError, match=r"9 by 20 .* from 10 to 250"):
        Country((9, 20))
