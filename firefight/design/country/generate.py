"""Puts the layers of a map together."""

from random import Random

from msgspec import structs

from firefight.board import Hex
from firefight.design.country import cover
from firefight.design.country.farmland import farm
from firefight.design.country.land import Land
from firefight.design.country.names import place_names
from firefight.design.country.settings import Country, Course
from firefight.design.country.villages import built_up, village_sites
from firefight.design.country.ways import Ways
from firefight.rules.schema import MapPlan


def generate_map(seed: int, settings: Country) -> MapPlan:
    """The same for the same seed and settings."""

    def dice(layer: str) -> Random:
        """Each layer has its own, so that asking for more woods does not move the river."""
        return Random(f"{seed} {layer}")

    course = settings.course
    if course is Course.ANY:
        course = dice("course").choice([other for other in Course if other is not Course.ANY])
    land = Land(settings, course, dice("land"))
    sites = village_sites(land, settings.villages, dice("sites"))
    ways = Ways(land, sites, dice("ways"))
    villages = built_up(land, ways, sites, dice("houses"))
    town = {hex for village in villages for hex in village}
    woods = cover.woods(land, ways, town, settings.woods, dice("woods"))
    folds = cover.folds(land, ways, town | woods, settings.hills, dice("folds"))
    fields, treelines = farm(land, ways, town | woods, dice("farms")) if settings.farmland else ({}, [])
    letters = dict.fromkeys(woods, "w") | dict.fromkeys(town, "t") | {hex: kind[0] for hex, kind in fields.items()}

    def cell(hex: Hex) -> str:
        return f"{letters.get(hex, '')}{land.relief.levels[hex] or ''}" or "."

    columns, rows = settings.size
    plan = MapPlan(
        size=(columns, rows),
        rows=tuple(
            " ".join(f"{cell(Hex.at(column, row)):2}" for column in range(1, columns + 1)).rstrip()
            for row in range(1, rows + 1)
        ),
        roads=tuple(ways.roads),
        trails=tuple(ways.trails),
        rivers=tuple(land.river),
        streams=tuple(land.streams),
        bridges=tuple(ways.bridges),
        defilade=tuple(folds),
        names=place_names(land, ways, villages, woods, dice("names")),
    )
    return structs.replace(
        plan, treelines=tuple(side for side in treelines if side not in folds and not ways.crosses(side))
    )
