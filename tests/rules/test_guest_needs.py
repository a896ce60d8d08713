"""What needs a guest rule says so while it is off, and is dropped when a player switches it off."""

import pytest
from msgspec import structs

from firefight.files.cautions import cautions
from firefight.game.faults import faults
from firefight.game.game import Game
from firefight.game.opening import with_options
from firefight.rules.schema import Force, GuestRule, MapPlan, Start, UnitPlan
from tests.properties.guests import needs_of
from tests.rules.kit import fault, scenario

DRILLS = "vehicle_drills"
FOOT = {
    "quality=d6": "off_board new_moon firefights defensive_fire vehicle_drills fields buildings",
    "morale=d10": "firefights vehicle_drills",
    "body_armour=yes": "firefights fields",
    "radar=yes": "sensors",
    "stand_back=yes": "fields",
    **dict.fromkeys(["figures=3", "support=0", "ambusher=yes"], "firefights"),
    "irregular=yes": "off_board firefights",
    **dict.fromkeys(["thermal=yes", "ir_searchlight=yes"], f"new_moon {DRILLS}"),
    "reloads_from=P": DRILLS,
}
VEHICLE = ["smoke_launchers=yes", "era=yes", "bar=yes", "platoon=one", "multi_wheeled=yes", "dozer=yes"]
VEHICLE += ["up_armoured=yes", "rws=yes", "confidence=low"]
GROUND = {
    "scrub": ("[0901]", "fields"),
    "crops": ("[0902]", "fields"),
    "ploughed": ("[0903]", "fields"),
    "fallow": ("[0904]", "fields"),
    "treelines": ("[0901/0902]", "fields"),
    "low_walls": ("[0902/0903]", f"{DRILLS} buildings"),
    "walls": ("[0903/0904]", f"{DRILLS} buildings"),
    "compound_walls": ("[0904/0905]", f"{DRILLS} buildings"),
    "mounds": ("[0905/0906]", DRILLS),
    "us_sensors": ("[0907]", "sensors"),
    "us_trip_flares": ("[0908]", "sensors"),
    "start": ("{fires: [0909], dominoes: {0910: [1, 2]}}", "wildfire"),
}


def cases():
    for field, rules in FOOT.items():
        yield field.split("=")[0], {"us": f"F tow_team 0502 {field}; P m113 0503"}, rules.split()
    for field in VEHICLE:
        yield field.split("=")[0], {"us": f"P m113 0503 {field}"}, [DRILLS]
    for key, (value, rule) in GROUND.items():
        for name in ("fires", "dominoes") if key == "start" else (key.removeprefix("us_"),):
            yield name, {key: value}, rule.split()


def test_every_key_of_the_first_seven_guest_rules_has_a_case():
    needs = [need for part in (UnitPlan, MapPlan, Force, Start) for need in needs_of(part).values()]
    keys = {need.setting.key for need in needs if any(int(rule.id[1:]) <= 7 for rule in need.rules)}
    assert {name for name, _, _ in cases()} == keys


@pytest.mark.parametrize(("name", "keys", "rules"), list(cases()))
def test_the_message_names_the_field_its_rules_and_the_remedy(name, keys, rules):
    message = fault(guest_rules=[rule for rule in GuestRule if rule not in rules], **keys)
    assert all(words in message for words in (f"'{name}' needs the guest rule", *rules, "options: guest_rules"))
    assert fault(guest_rules=rules[-1], **keys) == ""


def test_a_field_in_the_rows_needs_the_rule_and_leaves_the_rest_of_its_cell():
    keys = {"size": [2, 2], "rows": [". w", "ci1 S"]}
    assert "the crops in row 2 needs the guest rule fields" in fault(**keys)
    farm = scenario(guest_rules="fields", **keys)
    board = Game(with_options(farm, structs.replace(farm.options, guest_rules=()))).state.board
    assert (dict(board.fields), set(board.improved), dict(board.levels)) == ({}, {"0102"}, {"0102": 1})


def test_a_field_of_the_wrong_kind_of_unit_is_an_error():
    assert "only a vehicle has 'dozer'" in fault("F fireteam 0502 dozer=yes", guest_rules="all")
    assert "only a foot team has 'figures'" in fault("P m113 0502 figures=3", guest_rules="all")


@pytest.mark.parametrize("kept", [None, *GuestRule])
def test_switching_rules_off_leaves_a_legal_battle_with_what_the_others_need(kept):
    units = f"F tow_team 0502 {' '.join(FOOT)}; P m113 0503 {' '.join(VEHICLE)}"
    whole = scenario(units, guest_rules="all", **{key: value for key, (value, _) in GROUND.items()})
    fewer = with_options(whole, structs.replace(whole.options, guest_rules=(kept,) if kept else ()))
    assert faults(fewer) == []
    assert Game(fewer).deciding
    team = fewer.us.units[0]
    left = (team.radar, team.figures, team.reloads_from, fewer.map.crops, fewer.start.fires)
    assert list(map(bool, left)) == [kept == rule for rule in ("sensors", "firefights", DRILLS, "fields", "wildfire")]


@pytest.mark.parametrize(
    ("keys", "caution"),
    [
        ("trained_to_kill=yes", "F's 'trained_to_kill' does nothing without 'dog' or 'assault_dog'."),
        ("height=2", "F's 'height' does nothing without 'off_board'."),
        ("trained_to_kill=yes assault_dog=yes", None),
    ],
)
def test_a_key_that_does_nothing_without_another_is_cautioned(keys, caution):
    assert next(cautions(scenario(f"F fireteam 0502 {keys}", guest_rules="[dogs, off_board]")), None) == caution
