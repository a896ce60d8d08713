"""The published schema is current, and agrees with the reader about the files that we ship and show."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from firefight.files.schema import json_schema
from firefight.rules import VERBS
from firefight.rules.schema import DECLARED
from firefight.training.rulebook import markdown
from tests.files.samples import ALL_ARMS, DUEL, ROOT
from tests.support import game_of

GUIDE = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)```yaml\n(.*?)```", GUIDE)
SHIPPED = {path.name: path.read_text(encoding="utf-8") for path in [ALL_ARMS, *ROOT.glob("scenarios/*.yaml")]}
MAPS = {f"map {path.name}": path.read_text(encoding="utf-8") for path in ROOT.glob("assets/maps/*.yaml")}
SCHEMA = json_schema()


def objections(data):
    """As an editor sees the file: every key is text."""
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(json.loads(json.dumps(data)))]


def test_the_published_schema_is_current():
    published = json.loads((ROOT / "docs/scenario.schema.json").read_text(encoding="utf-8"))
    assert published == json.loads(json.dumps(SCHEMA)), "run: python run.py schema > docs/scenario.schema.json"
    Draft202012Validator.check_schema(published)


@pytest.mark.parametrize("name", [*SHIPPED, *MAPS])
def test_shipped_files_validate(name):
    assert objections({"map": yaml.safe_load(MAPS[name])} if name in MAPS else yaml.safe_load(SHIPPED[name])) == []


@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_guides_examples_validate_and_play(number):
    assert objections(yaml.safe_load(EXAMPLES[number])) == []
    assert game_of(EXAMPLES[number]).deciding


@pytest.mark.parametrize(("right", "wrong"), [("hidden", "hiden"), ("SE", "E"), ("12]", "251]"), ("map:", "#")])
def test_the_schema_catches_mistakes(right, wrong):
    assert objections(yaml.safe_load(DUEL)) == []
    assert objections(yaml.safe_load(DUEL.replace(right, wrong, 1)))


def test_the_guide_names_every_key_and_order():
    shapes = ("MapPlan", "Options", "Force", "UnitPlan", "BatteryPlan", "SetUpPlan", "Victory", "Objective", "Exit")
    keys = [key for shape in (SCHEMA, *map(SCHEMA["$defs"].get, shapes)) for key in shape["properties"]]
    # Each optional rule's own are on its page of the rulebook.
    manual = GUIDE + (ROOT / "docs" / "rulesets.md").read_text(encoding="utf-8") + markdown()
    assert [word for word in (*keys, *VERBS) if not re.search(rf"`{word}[` ]", manual)] == []


@pytest.mark.parametrize("need", [need for need in DECLARED if need.setting.kind is bool], ids=lambda n: n.setting.key)
def test_every_declared_switch_takes_yes_and_no(need):
    key = Draft202012Validator(SCHEMA["$defs"][need.setting.part.__name__]["properties"][need.setting.key])
    assert [word for word in (True, "yes", "no", "on", "off", "maybe", 2) if not key.is_valid(word)] == ["maybe", 2]


def test_guest_rules_may_be_all_or_none():
    assert objections({"map": {"size": [5, 5]}, "options": {"guest_rules": "all", "night": False}}) == []
