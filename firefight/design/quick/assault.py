"""An attack on three held objectives, over the bridges that stand or over those that its layers are putting down."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise

from msgspec import structs

from firefight.board import Hex, Hexside
from firefight.design.paths import costs_from
from firefight.design.quick.ground import APART, SHORTLIST, Ground, Layout
from firefight.engine.scenario import MapPlan, Objective
from firefight.engine.words import Side

_RUN_UP, _HELD_DEPTH = 7, 4.5
"""Hexes from the line between the halves to the attacker's start, and to the objectives."""
_SPOTTED_IN_COVER = 4
_OVERLOOKED = 1000
"""Against a bank in sight of an objective, from which the defender cannot be kept. It outweighs all else."""
_ZONE = 4
"""Hexes from an objective within which the defender sets up."""


def assault(ground: Ground, attacker: Side, points: Sequence[int], layers: int) -> Layout:
    defender, board = attacker.enemy, ground.board
    depth = _depths(ground)
    away = costs_from(ground.middle, ground.steps)
    objectives = _objectives(ground, defender, points, depth, away, 3 if layers else 2)
    goals = [goal.hex for goal in objectives]
    held = [hex for hex in ground.halves[defender] if min(map(hex.distance, goals)) <= _ZONE]
    zone = [hex for hex in held if depth[hex] > 1 or hex in goals]
    posts, lairs = _posts(ground, zone, goals)
    starts = _starts(ground, attacker, depth, away, zone)
    nearest = min(depth[hex] for hex in starts)
    assembly = [hex for hex in ground.halves[attacker] if depth[hex] >= nearest and min(map(hex.distance, starts)) < 2]
    drive = ground.drive_from(starts[: ground.vehicles])
    sites = _sites(ground, attacker, layers, drive, zone, goals, starts)
    # A layer cannot move while it works, so the defender may not set up where he would spot one.
    zone = [hex for hex in zone if hex in goals or not any(_spots(ground, hex, bank) for bank, _, _ in sites)]
    posts = [hex for hex in posts if hex in zone]
    lairs = [hex for hex in lairs if hex in zone] or posts
    # A defender who could mine every way over would leave the attacker no plan but luck.
    ways_over = [side for _, side, _ in sites] or board.bridges & board.rivers
    landings = {near for side in ways_over for hex in side.hexes for near in hex.within(1)}
    return Layout(
        objectives,
        starts={attacker: starts, defender: lairs},
        zones={attacker: assembly, defender: zone},
        drive=max(drive[hex] for hex in goals),
        is_over_a_river=ground.is_parted,
        posts=posts,
        mine_zone=[
            hex for hex in ground.halves[defender] if hex not in landings and min(map(hex.distance, goals)) <= 2 * _ZONE
        ],
        sites=sites,
    )


def _depths(ground: Ground) -> dict[Hex, int]:
    """How many hexes each is from the other half."""
    depths: dict[Hex, int] = {}
    for side in Side:
        own = set(ground.halves[side])
        front = [hex for hex in ground.halves[side.enemy] if not own.isdisjoint(hex.neighbours)]
        depths |= {hex: min(map(hex.distance, front)) for hex in own}
    return depths


def _objectives(
    ground: Ground,
    defender: Side,
    points: Sequence[int],
    depth: dict[Hex, int],
    away: dict[Hex, float],
    least_depth: int,
) -> tuple[Objective, ...]:
    landmarks = {hex: ground.landmark(hex) for hex in ground.halves[defender]}
    chosen: list[Objective] = []

    def drawback(hex: Hex) -> float:
        dullness, name = landmarks[hex]
        crowding = sum(10 * max(0, APART - hex.distance(goal.hex)) + 3 * (name == goal.name) for goal in chosen)
        straying = 0.4 * max(0, hex.distance(chosen[0].hex) - 2 * APART) if chosen else 0
        misplaced = 0.7 * abs(depth[hex] - _HELD_DEPTH) + 6 * (depth[hex] < least_depth) + 0.25 * away[hex]
        return dullness + ground.hides_a_name(hex) + crowding + straying + misplaced

    for worth in points:
        hex = min(landmarks, key=drawback)
        chosen.append(Objective(hex, worth, landmarks.pop(hex)[1], defender))
    return tuple(chosen)


def _spots(ground: Ground, post: Hex, hex: Hex) -> bool:
    """Whether a vehicle that stands in the hex is spotted from the post."""
    reach = _SPOTTED_IN_COVER if hex in ground.board.woods or hex in ground.board.town else math.inf
    return hex.distance(post) <= reach and ground.sees(hex, post)


def _exposure(ground: Ground, hex: Hex, zone: list[Hex]) -> float:
    """From 0 to 1. It rises fast, since the defender will pick out the few hexes from which a vehicle is spotted."""
    return math.sqrt(sum(_spots(ground, post, hex) for post in zone) / len(zone))


def _starts(
    ground: Ground, attacker: Side, depth: dict[Hex, int], away: dict[Hex, float], zone: list[Hex]
) -> list[Hex]:
    """Never on the bank itself, which is the layers' place."""
    half = ground.halves[attacker]
    drawbacks = {
        hex: 1.5 * abs(depth[hex] - _RUN_UP) + 0.4 * away[hex] + 2 * (hex in ground.board.woods) + ground.dice.random()
        for hex in [hex for hex in half if depth[hex] > 1] or half
    }
    shortlist = sorted(drawbacks, key=drawbacks.__getitem__)[:SHORTLIST]
    return sorted(shortlist, key=lambda hex: drawbacks[hex] + 12 * _exposure(ground, hex, zone[::2]))[
        : ground.vehicles + 4
    ]


def _posts(ground: Ground, zone: list[Hex], goals: list[Hex]) -> tuple[list[Hex], list[Hex]]:
    """For teams, who sit on the objectives, and for vehicles, which want cover and a view. Each objective in turn."""
    board = ground.board
    cover = {hex: 2 * (hex in board.town) + 1.5 * (hex in board.woods) + 1.5 * ground.dice.random() for hex in zone}
    view = {hex: 1.5 * ground.sees(hex, ground.middle) for hex in zone}
    posts, lairs = list(goals), list[Hex]()
    spare = [hex for hex in zone if hex not in goals]
    for goal in goals * ground.vehicles:
        if len(spare) > 1:
            lairs.append(max(spare, key=lambda hex: cover[hex] + view[hex] - 0.6 * hex.distance(goal)))
            spare.remove(lairs[-1])
            posts.append(max(spare, key=lambda hex: cover[hex] - hex.distance(goal)))
            spare.remove(posts[-1])
    return posts, lairs or posts


def _sites(
    ground: Ground,
    attacker: Side,
    layers: int,
    drive: dict[Hex, float],
    zone: list[Hex],
    goals: list[Hex],
    starts: list[Hex],
) -> list[tuple[Hex, Hexside, float]]:
    """On the way to the objectives, apart from each other and the bridge, and little seen from the zone."""
    board, own = ground.board, set(ground.halves[attacker])
    drawbacks = {}
    for side in sorted(board.rivers - board.bridges) if layers else ():
        for bank in own.intersection(side.hexes):
            if (landing := side.across_from(bank)) in ground.hexes:
                journey = drive[bank] + min(map(landing.distance, goals))
                overlooked = _OVERLOOKED * any(_spots(ground, goal, bank) for goal in goals)
                drawbacks[bank, side] = 0.5 * journey + 14 * _exposure(ground, bank, zone) + overlooked
    sites: list[tuple[Hex, Hexside, float]] = []
    taken = [side.low for side in board.bridges & board.rivers]
    for _ in range(min(layers, len(drawbacks))):
        bank, side = min(
            drawbacks, key=lambda site: drawbacks[site] + sum(5 * max(0, APART - site[0].distance(at)) for at in taken)
        )
        del drawbacks[bank, side]
        taken.append(bank)
        costs = costs_from(bank, ground.steps)
        sites.append((bank, side, min(costs[hex] for hex in starts)))
    return sites


def with_one_bridge(plan: MapPlan, standing: Hexside) -> MapPlan:
    """The river's other bridges are blown, so their roads and trails stop at the banks."""
    blown = set(plan.bridges).difference(plan.streams, [standing])

    def cut(runs: tuple[tuple[Hex, ...], ...]) -> tuple[tuple[Hex, ...], ...]:
        stretches = (
            list(legs)
            for run in runs
            for is_gap, legs in groupby(pairwise(run), key=lambda leg: Hexside.between(*leg) in blown)
            if not is_gap
        )
        return tuple((legs[0][0], *(to for _, to in legs)) for legs in stretches)

    bridges = tuple(side for side in plan.bridges if side not in blown)
    rivers = tuple(dict.fromkeys([*plan.rivers, *sorted(blown)]))
    return structs.replace(plan, bridges=bridges, rivers=rivers, roads=cut(plan.roads), trails=cut(plan.trails))
