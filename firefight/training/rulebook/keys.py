"""What a scenario may say about one rule, taken from the rule's declarations, for the end of its page."""

import re
from typing import Any

from msgspec import inspect

from firefight.engine.scenario import BatteryPlan, Force, MapPlan, Options, Start, UnitPlan
from firefight.engine.settings import Rows, Setting
from firefight.engine.tables import Shell, Tables, UnitType
from firefight.game.codec import to_plain
from firefight.rules import RULES

_PARTS: dict[type, str] = {
    Options: "options",
    MapPlan: "the map",
    Start: "the start",
    Force: "a force",
    UnitPlan: "a unit",
    UnitType: "a unit type",
    BatteryPlan: "a battery",
    Shell: "a type of gun",
}
_HOLDERS = {"foot": "a team", "vehicle": "a vehicle"}
_TYPES = {"foot": "a type of team", "vehicle": "a type of vehicle"}


def keys_of(rule_id: str, tables: Tables) -> Rows:
    parts = [rule for rule in RULES if rule.id == rule_id]
    yield "in a scenario", "write", "meaning"
    if option := parts[0].option:
        yield "options", f"`{'guest_rules' if parts[0].guest else 'house_rules'}: [{option}]`", "switches it on"
    for setting in dict.fromkeys(setting for rule in parts for setting in rule.settings if setting.label):
        meaning = "; ".join(filter(None, [setting.label, _values(setting), setting.hint]))
        holders = _TYPES if setting.part is UnitType else _HOLDERS
        yield holders.get(setting.who, _PARTS[setting.part]), f"`{setting.key}`", meaning
    for rule in parts:
        if rule.numbers:
            yield "tables", f"`{rule.numbers.key}: {_flow(to_plain(getattr(tables, rule.numbers.key)))}`", "its numbers"
        if rule.streams:
            yield "dice", ", ".join(f"`{stream.name}`" for stream in rule.streams), "the first rolls"
        for order in rule.orders:
            yield "orders", f"`{order.usage.replace('|', ' or ')}`", order.offer.label if order.offer else ""


def _values(setting: Setting[Any]) -> str:
    kind = inspect.type_info(setting.kind)
    for choice in kind.types if isinstance(kind, inspect.UnionType) else (kind,):
        if isinstance(choice, inspect.BoolType):
            return "yes or no"
        if isinstance(choice, inspect.LiteralType):
            return " or ".join(sorted(map(str, choice.values), key=lambda word: (len(word), word)))
    return f"a list of hexes, or {setting.initial} in the map's rows" if setting.initial else ""


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A weapon's name may be the scenario's own, and must not break out of the table.
    return f"{value:g}" if isinstance(value, float) else re.sub(r"[`|\s]", "_", str(value))
