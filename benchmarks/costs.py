"""What each thing that a quick battle sells is worth. The default level plays both sides, with patrols, by day.

python benchmarks/costs.py fit [--maps N] [--seed N] [--record FILE] [--write]
python benchmarks/costs.py check [--games N] [--seed N]

`fit` plays random forces against each other, and regresses the margin on what each side had. With --record it adds
its games to that file and fits them all. With --write it replaces assets/costs.yaml.
`check` plays forces of equal points: random ones, and each type alone against the computer's own purchase.
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np
import yaml

from firefight.ai import DEFAULT_LEVEL
from firefight.design.country import Country, Course, Water, generate_map
from firefight.design.quick import Engagement, Item, Kind, Market, Purchase, Strength, Terms
from firefight.design.quick.market import COSTS_FILE, shipped_costs
from firefight.engine.tables import UnitClass
from firefight.engine.words import SIDES, Side
from firefight.files.scenarios import shipped_data
from firefight.simulation.intervals import Estimate, proportion
from firefight.simulation.match import Match, Played
from firefight.simulation.runner import cores, play_all

YARDSTICK, YARDSTICK_COST = "m60a1", 20
LEAST_COST = 2
"""A cost that cannot be told from nothing would otherwise be free."""
DOMINANT = ("bmp", "dragon_team", "tow_team", "sagger_team", "spg9_team")
"""Those that `check` found too strong alone in a meeting. Except in defence, they cost the top of their interval."""
DUG_IN = "each defending team"
GAMES_A_MAP = 8
RESAMPLES = 1000
KINDS = (Kind.MEETING, Kind.ATTACK, Kind.MEETING, Kind.CROSSING)

Pairing = tuple[Engagement, dict[Side, Purchase], int]


@cache
def engagement(seed: int, kind: Kind, attacker: Side) -> Engagement:
    water = Water.RIVER if kind is Kind.CROSSING else Random(seed).choice([Water.RIVER, Water.STREAMS])
    plan = generate_map(seed, Country(water=water, course=Course.ANY))
    return Engagement(seed, plan, Strength.PATROL, Terms(kind, attacker))


def is_team(name: str) -> bool:
    kind = shipped_data()["unit_types"].get(name)
    return kind is not None and kind.kind is UnitClass.FOOT


def random_force(market: Market, dice: Random) -> Counter[Item]:
    """It spends all that it can, with a taste for each item that is drawn afresh."""
    tastes = {
        item: dice.gammavariate(0.6, 1) * (0.4 if is_team(item.name) else 1) / ware.cost**0.5 + 1e-9
        for item, ware in market.wares.items()
    }
    force: Counter[Item] = Counter()
    while choices := [item for item in tastes if not market.refusal(force + Counter([item]))]:
        force.update(dice.choices(choices, [tastes[item] for item in choices]))
    return force


def play(pairings: list[Pairing], jobs: int) -> Iterator[Played]:
    return play_all(
        (Match(on.between(forces), DEFAULT_LEVEL, DEFAULT_LEVEL, seed) for on, forces, seed in pairings), jobs
    )


def sample(seeds: range, jobs: int) -> Iterator[dict[str, Any]]:
    """Budgets differ by up to 40% either way, or there would be no telling what a point buys."""
    pairings: list[Pairing] = []
    for seed in seeds:
        on, dice = engagement(seed, KINDS[seed % 4], SIDES[seed // 4 % 2]), Random(seed)
        for game in range(GAMES_A_MAP):
            markets = [on.market(side) for side in Side]
            for market in markets:
                market.budget = round(market.budget * dice.uniform(0.6, 1.4))
            pairings.append((on, {m.side: random_force(m, dice) for m in markets}, seed * GAMES_A_MAP + game))
    for (on, forces, seed), played in zip(pairings, play(pairings, jobs), strict=True):
        yield {
            "map": seed // GAMES_A_MAP,
            "kind": on.terms.kind,
            "defender": next(filter(on.terms.defends, Side), None),
            "lead": played.points[Side.US] - played.points[Side.USSR],
            **{side: {item.name: count for item, count in forces[side].items()} for side in Side},
        }


def fitted(games: list[dict[str, Any]]) -> dict[str, Estimate]:
    """Least squares, within each map so that its bias drops out. The intervals come from resampling the maps."""
    costs = shipped_costs()
    names = [*costs.units, *costs.batteries, "minefield", DUG_IN]
    by_map = defaultdict(list)
    for game in games:
        more: Counter[str] = Counter()
        for side, sign in zip(Side, (1, -1), strict=True):
            for name, count in game[side].items():
                more[name] += sign * count
                more[DUG_IN] += sign * count * (is_team(name) and game["defender"] == side)
        by_map[game["map"]].append([*(more[name] for name in names), game["lead"]])
    centred = [np.array(rows) - np.mean(rows, axis=0) for rows in by_map.values()]
    products = np.array([rows.T @ rows for rows in centred])

    def worths(maps: np.ndarray) -> np.ndarray:
        sums = maps.sum(axis=0)
        points = np.linalg.lstsq(sums[:-1, :-1], sums[:-1, -1], rcond=None)[0]
        return points * YARDSTICK_COST / points[names.index(YARDSTICK)]

    dice = np.random.default_rng(0)
    lows, highs = np.percentile(
        [worths(dice.choice(products, len(products))) for _ in range(RESAMPLES)], (2.5, 97.5), axis=0
    )
    return {name: Estimate(*figures) for name, *figures in zip(names, worths(products), lows, highs, strict=True)}


def write_costs(worths: dict[str, Estimate]) -> None:
    def cost(name: str, defending: bool = False) -> int:
        worth = worths[name].value + defending * worths[DUG_IN].value
        if name in DOMINANT and not defending:
            worth = worths[name].high or worth
        return max(LEAST_COST, round(worth))

    old = shipped_costs()
    table = {
        "units": {name: cost(name) for name in old.units},
        "defending": {name: cost(name, defending=True) for name in old.units if is_team(name)},
        "batteries": {name: cost(name) for name in old.batteries},
        "minefield": cost("minefield"),
    }
    banner = "# What a quick battle's forces cost. Written by: python benchmarks/costs.py fit --write\n"
    COSTS_FILE.write_text(banner + yaml.safe_dump(table, sort_keys=False), encoding="utf-8")


def fit(options: argparse.Namespace) -> None:
    record: Path | None = options.record
    games = [json.loads(line) for line in record.read_text().splitlines()] if record and record.exists() else []
    for game in sample(range(options.seed, options.seed + options.maps), options.jobs):
        games.append(game)
        if record:
            with record.open("a") as file:
                print(json.dumps(game), file=file)
    worths = fitted(games)
    print(f"{len(games)} games")
    for name, worth in worths.items():
        print(f"{name}: {worth.text('.1f')}")
    if options.write:
        write_costs(worths)


def check(options: argparse.Namespace) -> None:
    """Each line is the share of games that the force named won, with a draw as neither side's."""
    seeds, costs = range(options.seed, options.seed + options.games), shipped_costs()

    def report(title: str, pairings: list[Pairing], sides: list[Side]) -> None:
        wins = sum(game.winner is side for game, side in zip(play(pairings, options.jobs), sides, strict=True))
        print(f"{title}: {wins} of {len(sides)}, {proportion(wins, len(sides)).text('.0%')}", flush=True)

    meetings = [(engagement(seed, Kind.MEETING, Side.US), seed) for seed in seeds]
    pairings: list[Pairing] = [
        (on, {side: random_force(on.market(side), Random(f"{seed} {game} {side}")) for side in Side}, 4 * seed + game)
        for on, seed in meetings
        for game in range(4)
    ]
    if not options.only:
        report("random US against random USSR", pairings, [Side.US] * len(pairings))
    for name, defending in [(name, False) for name in costs.units] + [(name, True) for name in costs.defending]:
        if options.only and name not in options.only:
            continue
        item, pairings, sides = Item("units", name), [], []
        for seed in seeds:
            side = next(
                side for side in SIDES[:: 1 if seed % 2 else -1] if shipped_data()["unit_types"][name].serves(side)
            )
            on = engagement(seed, Kind.ATTACK, side.enemy) if defending else engagement(seed, Kind.MEETING, Side.US)
            market = on.market(side)
            alone = {item: min(market.limits["units"], market.budget // market.wares[item].cost)}
            pairings.append((on, {side: alone, side.enemy: on.market(side.enemy).suggested(Random(seed))}, seed))
            sides.append(side)
        report(f"{name} alone, {'defending' if defending else 'in a meeting'}", pairings, sides)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    jobs = parser.add_subparsers(required=True)
    fitting, checking = jobs.add_parser("fit"), jobs.add_parser("check")
    fitting.add_argument("--maps", type=int, default=100)
    fitting.add_argument("--record", type=Path)
    fitting.add_argument("--write", action="store_true")
    checking.add_argument("--games", type=int, default=16)
    checking.add_argument("--only", nargs="*", metavar="TYPE")
    for job, run, seed in ((fitting, fit, 60_000), (checking, check, 70_000)):
        job.add_argument("--seed", type=int, default=seed)
        job.add_argument("--jobs", type=int, default=cores())
        job.set_defaults(run=run)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
