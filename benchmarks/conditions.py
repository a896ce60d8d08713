"""What the computer gains by knowing the victory conditions, as a Markdown table.

python -m benchmarks.conditions [--games N] [--seed N]

Each even fight gets a condition, and is played by two veterans. It is then played again with one of them told only of
points: to that one the exit is worth 3 a unit with no deadline, and nobody breaks off.
"""

import argparse
from copy import copy
from dataclasses import replace

from msgspec import structs

from firefight.ai import player
from firefight.board import Hex
from firefight.engine.scenario import Exit, Scenario, Victory
from firefight.engine.words import Side
from firefight.files.games import new_game
from firefight.simulation.even_fights import even_fight
from firefight.simulation.intervals import paired_difference

FIRST_SEED = 70_000
DEADLINE = 8


def breakout(fight: Scenario) -> Scenario:
    """The USSR must exit three units by three hexes behind a US force that is cut to two vehicles and their teams."""
    middle = fight.map.size[1] // 2
    hexes = tuple(Hex.at(1, row) for row in range(middle - 1, middle + 2))
    way = Exit(Side.USSR, hexes=hexes, by_turn=DEADLINE, wins_with=3, required=True)
    kept = [unit.id for unit in fight.us.units if not unit.carrier][:2]
    us = structs.replace(fight.us, units=tuple(unit for unit in fight.us.units if (unit.carrier or unit.id) in kept))
    return structs.replace(fight, turns=DEADLINE + 4, us=us, victory=structs.replace(fight.victory, exits=(way,)))


def break_off(fight: Scenario) -> Scenario:
    return structs.replace(fight, victory=structs.replace(fight.victory, break_off=dict.fromkeys(Side, 40)))


def points_only(victory: Victory) -> Victory:
    exits = tuple(Exit(way.side, way.edge, 3, way.hexes) for way in victory.exits)
    return structs.replace(victory, exits=exits, break_off={})


def winner(scenario: Scenario, seed: int, untold: Side | None) -> Side | None:
    game, players = new_game(scenario, seed), {side: player("veteran", seed) for side in Side}
    told_less = copy(game.view().rules)
    told_less.victory = points_only(scenario.victory)
    while side := game.deciding:
        view = game.view()
        game.play(players[side].decide(replace(view, rules=told_less) if side is untold else view).order)
    assert game.outcome
    return game.outcome.winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    print("| condition | side | wins, knowing it | told only of points | gain |\n|---|---|---|---|---|")
    for name, condition in (("sudden death", breakout), ("breaking off", break_off)):
        results = []
        for seed in range(options.seed, options.seed + options.games):
            fight = condition(even_fight(seed))
            results.append({untold: winner(fight, seed, untold) for untold in (None, *Side)})
        for side in Side:
            pairs = [(result[None] is side, result[side] is side) for result in results]
            knowing, untold = (f"{sum(wins)}/{len(pairs)}" for wins in zip(*pairs, strict=True))
            print(
                f"| {name} | {side.label} | {knowing} | {untold} | {paired_difference(pairs).text('+.0%')} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
