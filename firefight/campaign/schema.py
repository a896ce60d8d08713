"""The JSON Schema of a campaign, for editors: a scenario's, with the campaign's own keys round it."""

from typing import Any

import msgspec

from firefight.campaign.plan import Heading, Stakes
from firefight.files.schema import json_schema


def campaign_schema() -> dict[str, Any]:
    scenario = json_schema()
    shapes = msgspec.json.schema_components([Heading, Stakes], ref_template="#/$defs/{name}")[1]
    top, stakes = shapes.pop("Heading"), shapes.pop("Stakes")["properties"]
    stakes["next"]["anyOf"].append({"type": "string"})
    battle = {
        "type": "object",
        "properties": scenario["properties"] | stakes | {"scenario": {"type": "string"}},
        "additionalProperties": False,
        "oneOf": [{"required": ["map"]}, {"required": ["scenario"]}],
    }
    top["properties"]["ruleset"] = scenario["properties"]["ruleset"]
    top["properties"]["battles"] = {"type": "object", "additionalProperties": battle}
    top |= {"title": "Firefight campaign", "description": "Linked battles", "required": ["battles"]}
    return {"$schema": scenario["$schema"], **top, "$defs": shapes | scenario["$defs"]}
