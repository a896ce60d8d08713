"""A meeting engagement. The country is lopsided, so it is the drive that is made equal."""

from itertools import combinations
from statistics import fmean

from firefight.board import Hex
from firefight.design.paths import costs_from
from firefight.design.quick.ground import APART, SHORTLIST, Ground, Layout
from firefight.engine.scenario import Objective
from firefight.engine.words import Side

MAIN_POINTS, WING_POINTS = 5, 3

_DOORSTEP = 8
"""Movement points. An objective any nearer to a side would be a gift."""


def meeting(ground: Ground) -> Layout:
    starts = _starts(ground)
    drives = {side: ground.drive_from(hexes[: ground.vehicles]) for side, hexes in starts.items()}
    objectives = _objectives(ground, starts, drives)
    drive = max(min(drives[side][goal.hex] for side in Side) for goal in objectives)
    return Layout(objectives, starts, starts, drive)


def _starts(ground: Ground) -> dict[Side, list[Hex]]:
    """Equally far from the middle, and out of each other's sight, or the first die would settle the fight."""
    away, usual = costs_from(ground.middle, ground.steps), ground.vehicles
    bands = {
        side: sorted(half, key=ground.along, reverse=side is Side.USSR)[: max(usual + 1, len(ground.hexes) // 5)]
        for side, half in ground.halves.items()
    }
    # The side whose nearest ground is further off sets the distance for both.
    distance = max(sorted(away[hex] for hex in band)[: usual + 1][-1] for band in bands.values())
    choices = {
        side: sorted(
            band,
            key=lambda hex: abs(away[hex] - distance) + 2 * (hex in ground.board.woods) + 2 * ground.dice.random(),
        )
        for side, band in bands.items()
    }
    starts: dict[Side, list[Hex]] = {side: [] for side in Side}
    for _ in range(min(usual + 4, *map(len, bands.values()))):
        for side in Side:
            starts[side].append(_take_hidden(ground, choices[side], [*starts[side.enemy], ground.middle]))
    return starts


def _take_hidden(ground: Ground, choices: list[Hex], watchers: list[Hex]) -> Hex:
    """Remove and return the first of the best choices that the fewest watchers see."""
    best, fewest = choices[0], len(watchers) + 1
    for hex in choices[:SHORTLIST]:
        if (seen := sum(ground.sees(hex, other) for other in watchers)) < fewest:
            best, fewest = hex, seen
        if not fewest:
            break
    choices.remove(best)
    return best


def _objectives(
    ground: Ground, starts: dict[Side, list[Hex]], drives: dict[Side, dict[Hex, float]]
) -> tuple[Objective, ...]:
    """One that both reach together, and a pair of which each side has the same start on one."""
    homes = [hex for hexes in starts.values() for hex in hexes]
    near, far = (fmean(map(ground.along, starts[side])) for side in Side)
    between = [hex for hex in sorted(ground.hexes) if abs(ground.along(hex) - (near + far) / 2) <= (far - near) / 3]
    landmarks = {hex: ground.landmark(hex) for hex in between if hex not in homes}

    def drawback(hex: Hex) -> float:
        both = [drives[side][hex] for side in Side]
        return landmarks[hex][0] + ground.hides_a_name(hex) + 0.15 * max(both) + max(0, _DOORSTEP - min(both))

    drawbacks = {hex: drawback(hex) for hex in landmarks}
    main = min(
        landmarks,
        key=lambda hex: abs(drives[Side.US][hex] - drives[Side.USSR][hex]) + landmarks[hex][0] + drawbacks[hex],
    )
    others = sorted(landmarks, key=lambda hex: (hex.distance(main) < APART, drawbacks[hex]))[: 3 * SHORTLIST]
    us, ussr = drives[Side.US], drives[Side.USSR]

    def unfairness(pair: tuple[Hex, Hex]) -> float:
        one, other = pair
        uneven = abs(us[one] - ussr[other]) + abs(ussr[one] - us[other])
        crowding = sum(max(0, APART - a.distance(b)) for a, b in combinations((main, one, other), 2))
        alike = len({landmarks[hex][1] for hex in (main, one, other)}) < 3
        return uneven + 10 * crowding + 3 * alike + drawbacks[one] + drawbacks[other]

    # ``others`` is long, and most pairs are ruled out by their drawbacks alone.
    pairs = [pair for pair in combinations(others, 2) if main not in pair]
    wings, least = pairs[0], unfairness(pairs[0])
    for pair in pairs:
        if drawbacks[pair[0]] + drawbacks[pair[1]] < least and (found := unfairness(pair)) < least:
            wings, least = pair, found
    points = {main: MAIN_POINTS} | dict.fromkeys(wings, WING_POINTS)
    return tuple(Objective(hex, worth, landmarks[hex][1]) for hex, worth in points.items())
