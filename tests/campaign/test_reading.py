import json

import jsonschema
import pytest
import yaml

from firefight.campaign import read_plan
from firefight.campaign.reading import campaign_files, plan_cautions
from firefight.campaign.schema import campaign_schema
from firefight.cli import main
from firefight.files.errors import FileError
from firefight.files.folders import battles
from firefight.files.rulesets import read_ruleset
from firefight.rules.club.conditions import RULESET_NAME
from tests.campaign.support import SMALL, write

DUEL = """
map: {size: [9, 9]}
us: {units: [{id: A1, type: m60a1, hex: 0502}]}
ussr: {units: [{id: T1, type: t62, hex: 0508}]}
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("us: north", "us: norht", 6, "did you mean 'north'?"),
        (", draw: south", "", 6, "'draw' is missing"),
        ("us: north", "us: south", 21, "no result leads to 'north'"),
        ("    worth: 2", "    next: first", None, "go round in a circle"),
        ("hex: 0612", "hex: 0699", 31, "off the 9 by 14 map"),
        ("worth: 2", "wroth: 2", 23, "did you mean 'worth'?"),
        ("won: 1", "wun: 1", 2, "did you mean 'won'?"),
        ("    ussr: *ussr", "", 32, "the USSR has no units"),
        ("    ussr: *ussr", "    ussr: *ussr\n    orders: [pass]", 32, "starts from the beginning"),
        ("  south:", "  north:", None, "is repeated"),
        ("name: Small war", "ruleset: nowhere", 1, "neither a file nor a known ruleset"),
    ],
)
def test_a_mistake_on_any_branch_has_its_line_and_a_remedy(tmp_path, old, new, line, words):
    with pytest.raises(FileError) as error:
        read_plan(write(tmp_path, SMALL.replace(old, new)))
    assert any(words in each.message and line in (None, each.line) for each in error.value.problems), error.value


def test_a_battle_may_be_a_file_with_other_options(tmp_path):
    write(tmp_path, DUEL, "duel.yaml")
    text = "battles:\n  One day: {scenario: duel, next: two, options: {ammo: 4}}\n  two: {scenario: duel.yaml}"
    plan = read_plan(write(tmp_path, text))
    assert [scenario.options.ammo for scenario in plan.battles.values()] == [4, False]
    assert plan.stakes["one_day"].following == ["two"]
    with pytest.raises(FileError, match=":3: 'turns' cannot stand beside 'scenario'"):
        read_plan(write(tmp_path, text.replace("duel.yaml", "duel, turns: 3")))


def test_a_ruleset_serves_every_battle_and_can_be_replaced(tmp_path):
    write(tmp_path, "name: Ours\ntables: {facing: {flank_shift: 3}}", "ours.yaml")
    path = write(tmp_path, f"ruleset: ours\n{SMALL}")
    assert {scenario.tables.facing.flank_shift for scenario in read_plan(path).battles.values()} == {3}
    printed = read_ruleset("as-printed")
    assert {RULESET_NAME.of(scenario) for scenario in read_plan(path, printed).battles.values()} == {printed.name}


def test_an_id_that_changes_its_type_is_warned_of(tmp_path):
    plan = read_plan(write(tmp_path, SMALL.replace("T1, type: t62, hex: 0612", "T1, type: bmp, hex: 0612")))
    assert list(plan_cautions(plan)) == ["In north: T1 is a bmp, so nothing carries over from the t62 of that id."]


def test_one_among_the_scenarios_is_listed_as_a_campaign(home):
    path = write(home / "scenarios")
    assert path in campaign_files() and path not in battles()


def test_the_commands(tmp_path, capsys):
    path = str(write(tmp_path))
    assert main(["check", path]) == main(["campaign", path, "--status"]) == 0
    assert "a campaign of 3 battles, with no errors.\nSmall war. Before battle 1" in capsys.readouterr().out
    assert main(["check", str(write(tmp_path, SMALL.replace("us: north", "us: x"))), "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["errors"][0]["line"] == 6
    assert main(["run", path]) == main(["campaign", "lens", "--status"]) == 2
    errors = capsys.readouterr().err
    assert "this is a campaign and not one battle" in errors and "did you mean 'lenz'?" in errors


def test_the_schema_takes_a_campaign_and_finds_a_wrong_key():
    validator = jsonschema.Draft202012Validator(campaign_schema())
    text = "replacements: {won: 2}\nbattles: {a: {map: aufeld, next: b, turns: 3}, b: {scenario: x, worth: 2}}"
    assert validator.is_valid(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(text.replace("worth", "wroth")))
