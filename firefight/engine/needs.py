"""Which guest rule each part of a scenario needs. The errors, the options screen and the editor all read this."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec import Struct, structs

from firefight.engine.scenario import MAP_CELL, Fault, GuestRule, MapPlan, Options, Scenario
from firefight.engine.words import Side, listed

Part = TypeVar("Part", bound=Struct)


class Need(NamedTuple):
    """``rules`` are alternatives. ``who`` is the kind of unit that can have the field."""

    label: str
    rules: tuple[GuestRule, ...]
    who: str = "any"

    def met(self, options: Options) -> bool:
        return any(rule in options.guest_rules for rule in self.rules)


_SENSORS, _FIREFIGHTS = (GuestRule.SENSORS,), (GuestRule.FIREFIGHTS,)
_DRILLS, _FIELDS, _WILDFIRE = (GuestRule.VEHICLE_DRILLS,), (GuestRule.FIELDS,), (GuestRule.WILDFIRE,)

UNIT_NEEDS = {
    "quality": Need("Quality", (*_FIREFIGHTS, GuestRule.DEFENSIVE_FIRE, *_DRILLS, *_FIELDS)),
    "morale": Need("Morale", _FIREFIGHTS + _DRILLS),
    "figures": Need("Figures", _FIREFIGHTS, "foot"),
    "support": Need("Support dice", _FIREFIGHTS, "foot"),
    "body_armour": Need("Body armour", _FIREFIGHTS + _FIELDS, "foot"),
    "irregular": Need("Irregular", _FIREFIGHTS, "foot"),
    "ambusher": Need("Ambusher", _FIREFIGHTS, "foot"),
    "radar": Need("Radar", _SENSORS),
    "smoke_launchers": Need("Smoke launchers", _DRILLS, "vehicle"),
    "era": Need("Reactive armour", _DRILLS, "vehicle"),
    "bar": Need("Bar armour", _DRILLS, "vehicle"),
    "platoon": Need("Platoon", _DRILLS, "vehicle"),
    "multi_wheeled": Need("Many wheels", _DRILLS, "vehicle"),
    "dozer": Need("Dozer blade", _DRILLS, "vehicle"),
    "thermal": Need("Thermal sight", _DRILLS),
    "ir_searchlight": Need("IR searchlight", _DRILLS),
    "reloads_from": Need("Reloads from", _DRILLS, "foot"),
}
MAP_NEEDS = {
    "scrub": Need("Scrub", _FIELDS),
    "crops": Need("Crops", _FIELDS),
    "ploughed": Need("Ploughed", _FIELDS),
    "fallow": Need("Fallow", _FIELDS),
    "treelines": Need("Treeline", _FIELDS),
    "low_walls": Need("Low wall", _DRILLS),
    "walls": Need("Wall", _DRILLS),
    "compound_walls": Need("Compound wall", _DRILLS),
    "mounds": Need("Mound", _DRILLS),
}
FORCE_NEEDS = {"sensors": Need("Seismic sensor", _SENSORS), "trip_flares": Need("Trip flare", _SENSORS)}
START_NEEDS = {"fires": Need("Fire", _WILDFIRE), "dominoes": Need("Domino", _WILDFIRE)}

_FIELD_INITIALS = "scpf"


def _unmet(part: Struct, needs: dict[str, Need], options: Options) -> dict[str, object]:
    """The fields that are set but lack their rule, each with its default."""
    unset = _defaults(type(part))
    return {
        name: unset[name]
        for name, need in needs.items()
        if getattr(part, name) != unset[name] and not need.met(options)
    }


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    fields = structs.fields(kind)
    return {f.name: f.default_factory() if callable(f.default_factory) else f.default for f in fields}


def _field_rows(plan: MapPlan) -> list[int]:
    return [index for index, row in enumerate(plan.rows) if _without_fields(row) != " ".join(row.split())]


def _without_fields(row: str) -> str:
    def plain(cell: str) -> str:
        return f".{cell[1:]}" if cell[0].lower() in _FIELD_INITIALS and MAP_CELL.fullmatch(cell) else cell

    return " ".join(map(plain, row.split()))


def unmet_needs(scenario: Scenario) -> Iterator[Fault]:
    options = scenario.options
    parts: list[tuple[tuple[str | int, ...], Struct, dict[str, Need], str]] = [
        (("map",), scenario.map, MAP_NEEDS, "the map's"),
        (("start",), scenario.start, START_NEEDS, "the start's"),
        *(((side,), scenario.force(side), FORCE_NEEDS, f"the {side.label}'s") for side in Side),
        *(((side, "units", index), plan, UNIT_NEEDS, f"{plan.id}'s") for side, index, plan in scenario.unit_plans()),
    ]
    for path, part, needs, owner in parts:
        for name in _unmet(part, needs, options):
            yield Fault((*path, name), f"{owner} '{name}' {_remedy(needs[name])}")
    if not MAP_NEEDS["crops"].met(options):
        for index in _field_rows(scenario.map)[:1]:
            yield Fault(("map", "rows", index), f"the field in row {index + 1} {_remedy(MAP_NEEDS['crops'])}")


def _remedy(need: Need) -> str:
    rules = listed(need.rules, "or")
    return f"needs the guest rule {rules}, which is off; add it to options: guest_rules, or take this out"


def without_unmet_needs(scenario: Scenario) -> Scenario:
    """What is left of a scenario once guest rules have been switched off."""
    if not any(unmet_needs(scenario)):
        return scenario
    options = scenario.options

    def trimmed(part: Part, needs: dict[str, Need]) -> Part:
        return structs.replace(part, **_unmet(part, needs, options))

    plan = trimmed(scenario.map, MAP_NEEDS)
    if not MAP_NEEDS["crops"].met(options):
        plan = structs.replace(plan, rows=tuple(map(_without_fields, plan.rows)))
    forces = {
        str(side): structs.replace(
            trimmed(scenario.force(side), FORCE_NEEDS),
            units=tuple(trimmed(unit, UNIT_NEEDS) for unit in scenario.force(side).units),
        )
        for side in Side
    }
    return structs.replace(scenario, map=plan, start=trimmed(scenario.start, START_NEEDS), **forces)
