"""How far each house rule shifts each shipped battle, and how often vehicles evade. The default level plays both sides.

python -m benchmarks.balance [BATTLE ...] [--games N] [--jobs N]

It prints two Markdown tables. A change is the rule on less the rule off, and brackets are 95% intervals.
Each row is what ``firefight simulate BATTLE --seed 50000 --compare RULE`` gives, but the battle as written is
played only once.
"""

import argparse

from firefight.ai import DEFAULT_LEVEL
from firefight.engine.scenario import HouseRule, Scenario
from firefight.files.folders import battles
from firefight.files.games import read_scenario
from firefight.simulation.comparison import rule_name, switched
from firefight.simulation.match import Match, Played
from firefight.simulation.runner import cores, play_all
from firefight.simulation.summary import difference, summarise

# The players were tuned on seeds below 10,000.
FIRST_SEED = 50_000


def matters(scenario: Scenario, rule: HouseRule) -> bool:
    """Without the pieces that a rule is about, the games would be the same with it off."""
    forces = scenario.us, scenario.ussr
    if rule is HouseRule.HEXSIDE_MINES:
        return any(force.mines or (force.setup and force.setup.mines) for force in forces)
    if rule is HouseRule.BRIDGE_LAYERS:
        return any(scenario.unit_types[unit.type].kind == "bridge_layer" for force in forces for unit in force.units)
    return rule is not HouseRule.TARGET_LISTS or any(force.batteries for force in forces)


def games_of(scenario: Scenario, games: int, jobs: int) -> list[Played]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return list(play_all([Match(scenario, DEFAULT_LEVEL, DEFAULT_LEVEL, seed) for seed in seeds], jobs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("battles", nargs="*", default=[path.stem for path in battles()])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--jobs", type=int, default=cores())
    options = parser.parse_args()
    evading = []
    print("| battle | rule | change in US wins | change in the US lead, points |\n|---|---|---|---|")
    for scenario in map(read_scenario, options.battles):
        written = games_of(scenario, options.games, options.jobs)
        summary = summarise(written)
        evading.append(
            f"| {scenario.name} | {len(written)} | {summary.shares['us'].text('.0%')} | {summary.wins['draw']} "
            f"| {sum(game.moves for game in written)} | {summary.evasive_share.text('.0%')} |"
        )
        for rule in (rule for rule in HouseRule if matters(scenario, rule)):
            was_on = rule in scenario.options.house_rules
            other = games_of(switched(scenario, rule, on=not was_on), options.games, options.jobs)
            change = difference(written, other) if was_on else difference(other, written)
            figures = f"{change.shares['us'].text('+.0%')} | {change.margin.text('+.1f')}"
            print(f"| {scenario.name} | {rule_name(rule)} | {figures} |", flush=True)
    print("\n| battle | games | US wins | draws | tank and APC moves | of which evasive |\n|---|---|---|---|---|---|")
    print(*evading, sep="\n")


if __name__ == "__main__":
    main()
