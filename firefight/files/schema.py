"""The JSON Schema of a scenario or a ruleset, for editors. It describes the tidy spelling; the reader accepts more."""

from typing import Any

import msgspec

from firefight.board import Hex, Hexside
from firefight.rules.club.conditions import When, Who
from firefight.rules.schema import Options, Ruleset, Scenario, Tables, UnitType

_HEX = "[0-9]{3,6}"


def _place_schema(kind: type) -> dict[str, Any]:
    if kind is Hexside:
        return {"type": "string", "pattern": f"^{_HEX}/{_HEX}$", "description": "A hexside, such as 1207/1307"}
    pattern = f"^{_HEX}(-{_HEX})?$" if kind is Hex else f"^{_HEX}(/{_HEX})?$"
    # To a YAML editor 1207 is a number.
    return {"type": ["string", "integer"], "pattern": pattern}


def json_schema() -> dict[str, Any]:
    shapes = msgspec.json.schema(Scenario, schema_hook=_place_schema)["$defs"]
    # A scenario gives only those of the tables' keys that it changes.
    for name in msgspec.json.schema_components([Tables, UnitType], schema_hook=_place_schema)[1]:
        shapes[name].pop("required", None)
    for shape in shapes.values():
        shape.pop("description", None)
        for key, value in shape.get("properties", {}).items():
            value.pop("propertyNames", None)
            for spelling in _other_spellings(value, shapes):
                _widen(shape, key, spelling)
    for name, part in (("When", When), ("Who", Who)):
        for field in msgspec.inspect.type_info(part).fields:  # type: ignore[attr-defined]
            if "any_of" in (getattr(field.type, "extra", None) or {}):
                _widen(shapes[name], field.encode_name, shapes[name]["properties"][field.encode_name]["items"])
    scenario = shapes.pop("Scenario") | {"title": "Firefight scenario or ruleset"}
    del scenario["required"]
    # A file with no map is a ruleset.
    ruleset = {"propertyNames": {"enum": list(Ruleset.__struct_encode_fields__)}}
    scenario["anyOf"] = [{"required": ["map"]}, ruleset]
    scenario["properties"]["ruleset"] = {"type": "string", "description": "A ruleset's file, or a shipped one's name"}
    scenario["properties"]["own_names"] = {"type": "array", "items": {"type": "string"}}
    _widen(scenario, "map", {"type": "string"})
    for field in msgspec.inspect.type_info(Options).fields:  # type: ignore[attr-defined]
        if "all_or_none" in (getattr(field.type, "extra", None) or {}):
            _widen(shapes["Options"], field.encode_name, {"enum": ["all", "none", True, False]})
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **scenario, "$defs": shapes}


def _other_spellings(value: dict[str, Any], shapes: dict[str, Any]) -> list[dict[str, Any]]:
    """Editors follow YAML 1.2, where ``yes`` is text and an id such as 601 is a number."""
    spellings: list[dict[str, Any]] = []
    for choice in value.get("anyOf", [value]):
        if choice.get("type") == "boolean":
            spellings.append({"enum": ["on", "off", "yes", "no"]})
        elif choice.get("type") == "string" and "pattern" not in choice:
            spellings.append({"type": "integer"})
        elif "$ref" in choice and "off" in shapes[choice["$ref"].rpartition("/")[2]].get("enum", ()):
            spellings.append({"const": False})
    return spellings


def _widen(shape: dict[str, Any], key: str, alternative: dict[str, Any]) -> None:
    shape["properties"][key] = {"anyOf": [shape["properties"][key], alternative]}
