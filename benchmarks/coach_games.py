"""The games on which the coach is measured. Given a folder, each is played once and kept there."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from msgspec import structs

from firefight.engine.scenario import Scenario
from firefight.engine.words import Side
from firefight.files.folders import battles
from firefight.files.games import read_scenario
from firefight.files.saves import read_save
from firefight.game.game import Game
from firefight.simulation.even_fights import even_fight
from firefight.simulation.match import Match, play

EVEN = "even"
EVEN_FIGHTS_A_ROUND = 6


SUDDEN = "breaking-off", "race"
"""No shipped battle ends early, so these are an even fight and Open Ground, made to."""


UNEVEN = "uneven"
"""Shipped battles are fair, and the chances must also hold for one that is not."""


def fights(first_seed: int, rounds: int, uneven: bool = False) -> Iterator[tuple[str, int, int]]:
    """The name, seed and round of each game."""
    for number in range(rounds):
        seed = first_seed + number * EVEN_FIGHTS_A_ROUND
        yield from ((EVEN, seed + each, number) for each in range(EVEN_FIGHTS_A_ROUND))
        yield from ((UNEVEN, seed + each, number) for each in range(EVEN_FIGHTS_A_ROUND if uneven else 0))
        yield from ((path.stem, seed, number) for path in battles())
        yield from ((name, seed, number) for name in SUDDEN)


def _uneven_fight(seed: int) -> Scenario:
    """One side lacks one or two vehicles, and may begin with the objectives."""
    scenario, dice = even_fight(seed + 250), Random(seed)
    weaker = dice.choice(list(Side))
    force = scenario.force(weaker)
    gone = dice.sample([unit.id for unit in force.units if unit.hex], dice.randint(1, 2))
    force = structs.replace(force, units=tuple(unit for unit in force.units if unit.id.removesuffix("F") not in gone))
    holder = dice.choice([weaker, None])
    held = tuple(structs.replace(objective, held_by=holder) for objective in scenario.victory.objectives)
    return structs.replace(
        scenario, victory=structs.replace(scenario.victory, objectives=held), **{weaker.value: force}
    )


def _scenario(name: str, seed: int) -> Scenario:
    if name == UNEVEN:
        return _uneven_fight(seed)
    if name not in SUDDEN:
        return even_fight(seed) if name == EVEN else read_scenario(name)
    if name == "race":
        scenario = read_scenario("open-ground")
        exits = tuple(structs.replace(way, wins_with=2 + seed % 5, required=True) for way in scenario.victory.exits)
        return structs.replace(scenario, victory=structs.replace(scenario.victory, exits=exits))
    scenario = even_fight(seed + 500)
    return structs.replace(scenario, victory=structs.replace(scenario.victory, break_off=dict.fromkeys(Side, 30)))


def game_of(name: str, seed: int, us: str, ussr: str, folder: Path | None) -> Game:
    path = (folder or Path()) / f"{name}_{seed}_{us}_{ussr}.yaml"
    if folder and path.exists():
        return read_save(path.read_text("utf-8"), path).game
    save = play(Match(_scenario(name, seed), us, ussr, seed, keep=True)).save
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(save)
    return read_save(save.decode(), path).game
