"""The JSON Schema of a scenario, for editors. It describes the tidy spelling; the reader accepts more."""

from typing import Any

import msgspec

from firefight.board import Hex, Hexside
from firefight.rules.schema import Scenario

_HEX = "[0-9]{3,6}"
# To a YAML editor 1207 is a number, and so is an id such as 601.
_TEXT = ["string", "integer"]
_OVERRIDABLE = (
    "Tables", "UnitType", "Shifts", "Profile", "Cover", "Spotting", "Movement", "Carrying", "Mines", "Artillery",
    "Shell", "NightRanges",
)  # fmt: skip
_SWITCHES = (
    ("Options", "ammo"), ("UnitPlan", "night_vision"), ("Weapon", "guided"), ("Weapon", "fires_mounted"),
    ("Shell", "lays_mines"),
)  # fmt: skip


def _place_schema(kind: type) -> dict[str, Any]:
    if kind is Hexside:
        return {"type": "string", "pattern": f"^{_HEX}/{_HEX}$", "description": "A hexside, such as 1207/1307"}
    pattern = f"^{_HEX}(-{_HEX})?$" if kind is Hex else f"^{_HEX}(/{_HEX})?$"
    return {"type": _TEXT, "pattern": pattern}


def json_schema() -> dict[str, Any]:
    generated = msgspec.json.schema(Scenario, schema_hook=_place_schema)
    shapes = generated["$defs"]
    for name in _OVERRIDABLE:
        shapes[name]["required"] = []
    for shape in shapes.values():
        shape.pop("description", None)
    scenario = shapes.pop("Scenario") | {"required": ["map"], "title": "Firefight scenario"}
    _widen(scenario, "map", {"type": "string"})
    _widen(shapes["Options"], "house_rules", {"enum": ["all", "none", True, False]})
    _widen(shapes["Options"], "night", {"const": False})
    # Editors follow YAML 1.2, where these are text.
    for shape, key in _SWITCHES:
        _widen(shapes[shape], key, {"enum": ["on", "off", "yes", "no"]})
    for shape, key in (("UnitPlan", "id"), ("UnitPlan", "in"), ("BatteryPlan", "id")):
        _widen(shapes[shape], key, {"type": "integer"})
    for numbered in (shapes["MapPlan"]["properties"]["levels"], shapes["MapPlan"]["properties"]["names"]):
        numbered.pop("propertyNames", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **scenario, "$defs": shapes}


def _widen(shape: dict[str, Any], key: str, alternative: dict[str, Any]) -> None:
    shape["properties"][key] = {"anyOf": [shape["properties"][key], alternative]}
