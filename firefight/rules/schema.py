"""The scenario's classes with every rule's settings, numbers and dice added. Instances are made from these."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import TYPE_CHECKING, Annotated, Any, Self, get_args, get_origin

from msgspec import NODEFAULT, Meta, defstruct, field, structs

from firefight.engine import scenario, tables
from firefight.engine.frozen import Data, Declared
from firefight.engine.rule import Rule
from firefight.engine.settings import Setting
from firefight.rules import GUEST_RULES, RULES, STREAMS
from firefight.rules.club.conditions import CLUB_RULES, RULESET_NAME, ClubRule

GuestRule = StrEnum("GuestRule", {str(rule.option).upper(): rule.option for rule in GUEST_RULES})  # type: ignore[misc]


def _declared() -> list[Declared]:
    readers: dict[Setting[Any], tuple[Rule, ...]] = {}
    for rule in RULES:
        for setting in rule.settings:
            readers[setting] = (*readers.get(setting, ()), rule)
    return [Declared(*pair) for pair in readers.items()]


DECLARED = _declared()


def _added_fields(part: type[Data]) -> Iterator[tuple[str, Any, Any]]:
    for setting, _ in DECLARED:
        if setting.part is part:
            yield setting.key, setting.kind, setting.default
    if part is scenario.Options:
        yield "guest_rules", Annotated[tuple[GuestRule, ...], Meta(extra={"all_or_none": True})], ()
    elif part is scenario.Scenario:
        yield from ((setting.key, setting.kind, setting.default) for setting in (RULESET_NAME, CLUB_RULES))
    elif part is tables.Tables:
        yield from (
            (rule.numbers.key, rule.numbers, field(default_factory=rule.numbers)) for rule in RULES if rule.numbers
        )
    elif part is scenario.DiceScript:
        for stream in STREAMS.values():
            yield stream.name, tuple[Annotated[int, Meta(ge=stream.totals[0], le=stream.totals[-1])], ...], ()


@cache
def _extended(kind: Any) -> Any:
    """An annotation with each part of a scenario in it replaced by its subclass that has the added fields."""
    origin = get_origin(kind)
    if origin is UnionType:
        return reduce(or_, map(_extended, get_args(kind)))
    if origin in (tuple, dict):
        return origin[tuple(map(_extended, get_args(kind)))]
    if not (isinstance(kind, type) and issubclass(kind, Data)):
        return kind
    fields = [*_nested_fields(kind), *((key, hint, _as_field(default)) for key, hint, default in _added_fields(kind))]
    if not fields:
        return kind
    declared = tuple(need for need in DECLARED if need.setting.part is kind)
    namespace = {"declared": declared}
    by_keyword = kind is scenario.Scenario
    return defstruct(kind.__name__, fields, bases=(kind,), module=__name__, namespace=namespace, kw_only=by_keyword)


def _nested_fields(part: type[Data]) -> Iterator[tuple[str, Any, Any]]:
    """Those of a part's own fields that hold other parts."""
    for old in structs.fields(part):
        if (kind := _extended(old.type)) != old.type:
            is_part = isinstance(kind, type) and not old.required
            yield (
                old.name,
                kind,
                field(default_factory=kind) if is_part else _as_field(old.default, old.default_factory),
            )


def _as_field(default: Any, factory: Any = NODEFAULT) -> Any:
    if factory is not NODEFAULT:
        return field(default_factory=factory)
    return field(default_factory=default.copy) if isinstance(default, dict) and default else default


# Pickle looks each of them up here. To a type checker the added fields are reached through their declarations.
if TYPE_CHECKING:
    from firefight.engine.scenario import (
        BatteryPlan,
        DiceScript,
        Force,
        MapPlan,
        MissionPlan,
        Options,
        Scenario,
        Start,
        UnitPlan,
    )
    from firefight.engine.tables import Artillery, Shell, Tables, UnitType
else:
    BatteryPlan = _extended(scenario.BatteryPlan)
    DiceScript = _extended(scenario.DiceScript)
    Force = _extended(scenario.Force)
    MapPlan = _extended(scenario.MapPlan)
    MissionPlan = _extended(scenario.MissionPlan)
    Options = _extended(scenario.Options)
    Scenario = _extended(scenario.Scenario)
    Start = _extended(scenario.Start)
    UnitPlan = _extended(scenario.UnitPlan)
    Artillery = _extended(tables.Artillery)
    Shell = _extended(tables.Shell)
    Tables = _extended(tables.Tables)
    UnitType = _extended(tables.UnitType)


class Ruleset(Data, kw_only=True):
    """The values that a scenario starts from. Those that its file leaves out are filled in with the shipped ones."""

    format: Annotated[int, Meta(ge=1, le=scenario.FORMAT)] = scenario.FORMAT
    name: str = ""
    options: Options = field(default_factory=Options)
    unit_types: dict[str, UnitType] = {}
    tables: Tables
    club_rules: tuple[ClubRule, ...] = ()

    @classmethod
    def of(cls, battle: scenario.Scenario) -> Self:
        """All the rules that a battle is played by."""
        parts = {key: getattr(battle, key) for key in ("options", "unit_types", "tables", "club_rules")}
        return cls(name=RULESET_NAME.of(battle), **parts)

    def scenario_fields(self) -> dict[str, Any]:
        parts = {key: getattr(self, key) for key in ("options", "unit_types", "tables", "club_rules")}
        return parts | {RULESET_NAME.key: self.name}


__all__ = [
    "DECLARED",
    "Artillery",
    "BatteryPlan",
    "DiceScript",
    "Force",
    "GuestRule",
    "MapPlan",
    "MissionPlan",
    "Options",
    "Ruleset",
    "Scenario",
    "Shell",
    "Start",
    "Tables",
    "UnitPlan",
    "UnitType",
]
