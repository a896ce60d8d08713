"""What format 1 has promised. These fixtures are never made again: a failure means that old games would change."""

import json

import pytest
from msgspec import Struct, inspect

from firefight.engine.agenda import Step
from firefight.engine.events import Event
from firefight.engine.records import Record
from firefight.files.games import open_file
from firefight.game.codec import saved_kinds, to_plain
from firefight.rules.schema import Scenario
from tests.files.samples import FORMAT_1

REQUIRED = "(required)"
# The fixture lists base classes too, and files nested values under the names of their classes. Neither is in a save.
NEVER_WRITTEN = {"question", "shot_offer", "rest_of_move", "reaction", "fell", "fire_question", "misfire_question"}
NOW_CALLED = {"Mission": "ObservedMission", "NightRanges": "NightNumbers"}


def saved_shapes():
    """Every structure that a save can hold, with each field's default."""
    shapes, waiting = (
        {},
        list(inspect.multi_type_info([Scenario, *saved_kinds(Event).values(), *saved_kinds(Step).values()])),
    )
    while waiting:
        part = waiting.pop()
        if isinstance(part, inspect.StructType):
            name = part.tag or part.cls.__name__
            if name in shapes:
                continue
            shapes[name] = {field.encode_name: _default(field) for field in part.fields}
        if isinstance(part, tuple):
            waiting += part
        elif isinstance(part, inspect.Type | inspect.Field):
            waiting += [getattr(part, name) for name in part.__struct_fields__]
    return json.loads(json.dumps(shapes))


def _default(field):
    if field.required:
        return REQUIRED
    value = field.default_factory() if callable(field.default_factory) else field.default
    # Its own fields are listed under its own name.
    return type(value).__name__ if isinstance(value, Struct) else to_plain(value)


def test_every_name_and_default_of_format_1_still_holds():
    promised, shapes = (
        json.loads(FORMAT_1.with_name("format-1-shapes.json").read_text(encoding="utf-8")),
        saved_shapes(),
    )
    assert len(promised) > 100
    promised["Scenario"]["format"] = 2
    promised["PoolOdds"] = promised["Odds"] | {"pool": REQUIRED}
    del promised["Odds"]["pool"]
    for name, fields in promised.items():
        if name in NEVER_WRITTEN:
            continue
        shape = shapes[NOW_CALLED.get(name, name)]
        # A field that was required is in every save, so it may have gained a default since.
        now = {
            field: REQUIRED if default == REQUIRED and field in shape else shape.get(field, "(gone)")
            for field, default in fields.items()
        }
        assert now == fields, name
        assert REQUIRED not in [default for field, default in shape.items() if field not in fields], name


def test_a_class_may_be_renamed_but_must_state_its_save_name():
    class Family(Record):
        pass

    class Renamed(Family, tag="as_before"):
        pass

    assert saved_kinds(Family) == {"as_before": Renamed}

    class Nameless(Family):
        pass

    with pytest.raises(TypeError, match="Nameless needs a save name"):
        saved_kinds.__wrapped__(Family)


def test_a_format_1_save_with_every_guest_rule_loads_for_good():
    path = FORMAT_1.with_name("format-1-guests.yaml")
    save, expected = open_file(path).save, json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    state = save.game.state
    assert save.warning is None
    for name in ("R1", "S2"):
        expected[name][2].append("SHAKEN")  # Format 1 showed them as only suppressed.
    assert {
        name: [unit.hex, unit.status, [it.badge for it in unit.remarks(state) if it.rule[0] == "G"]]
        for name, unit in state.units.items()
    } == expected
    assert {f"G{number}" for number in range(1, 8)} <= {line.rule for line in save.game.log()}
