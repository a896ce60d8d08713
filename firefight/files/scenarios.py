"""Reading a scenario, with the shipped unit data, tables and maps behind it, and writing one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from msgspec import inspect

from firefight.engine.scenario import FORMAT, Fault, MapPlan, Scenario
from firefight.engine.spelling import plain, remedy
from firefight.engine.tables import Tables, UnitType
from firefight.files.codec import to_plain
from firefight.files.errors import MOST_PROBLEMS, FileError, Problem, file_error
from firefight.files.folders import ASSETS, yaml_files
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.text import read_text
from firefight.game.faults import broken_references, faults

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@cache
def shipped_data() -> dict[str, Any]:
    """The ``unit_types`` and ``tables`` that a scenario starts from."""
    return {
        "unit_types": read_as(ASSETS / "units.yaml", dict[str, UnitType]),
        "tables": read_as(ASSETS / "tables.yaml", Tables),
    }


def read_as(path: Path, kind: Any) -> Any:
    """A whole file as one type. Raises ``FileError``."""
    reader = Reader(str(path))
    with suppress(Unusable):
        value = reader.read(parse(read_text(path), str(path)), type_info(kind), ())
        if not reader.problems:
            return value
    raise FileError(reader.problems)


def child(node: Node, key: str) -> Node | None:
    pairs = node.value if isinstance(node.value, tuple) else ()
    return next((value for name, value in pairs if isinstance(name.value, str) and plain(name.value) == key), None)


def refuse_newer_format(number: Node | None, path: Path) -> None:
    """Before anything else, since a newer file's other errors would only mislead."""
    digits = number.value if number and isinstance(number.value, str) else ""
    if number and digits.isascii() and digits.isdigit() and (len(digits) > 9 or int(digits) > FORMAT):
        problem = f"this file has format {digits[:20]}, which is newer than this Firefight reads (format {FORMAT})"
        raise file_error(path, number.line, f"{problem}; upgrade Firefight to open it")


def scenario_from(root: Node, path: Path) -> Scenario:
    """A hand-written scenario."""
    return _read(root, path, shipped_data(), faults)


def recorded_scenario_from(root: Node, path: Path) -> Scenario:
    """The scenario inside a save, which owes nothing to the shipped data and is not judged by today's rules."""
    return _read(root, path, {}, broken_references)


def _read(root: Node, path: Path, base: dict[str, Any], check: Callable[[Scenario], Iterable[Fault]]) -> Scenario:
    refuse_newer_format(child(root, "format"), path)
    reader, kind, given = Reader(str(path)), type_info(Scenario), {}
    assert isinstance(kind, inspect.StructType)
    with suppress(Unusable):
        if base and (named := child(root, "map")) and isinstance(named.value, str) and not named.is_null:
            given["map"] = _map_file(reader, named, path)
        scenario: Scenario = reader.struct(root, kind, (), base, given)
        for fault in list(check(scenario))[: MOST_PROBLEMS + 1]:
            reader.problems.append(Problem(*reader.where(fault.path), fault.message))
        if not reader.problems:
            return scenario
    raise FileError(reader.problems)


def _map_file(reader: Reader, name: Node, beside: Path) -> MapPlan:
    """A map given by a path beside the scenario, or by the name of a shipped one."""
    text, shipped = str(name.value), {plain(path.stem): path for path in yaml_files(ASSETS / "maps")}
    nearby = [beside.parent / (text.replace("\\", "/") + suffix) for suffix in ("", ".yaml")]
    path = next(filter(_is_file, nearby), shipped.get(plain(text)))
    if path is None:
        problem = f"'{text[:80]}' is neither a file beside this one nor a shipped map"
        reader.note(name, f"{problem}; {remedy(text, [path.stem for path in shipped.values()])}")
        raise Unusable
    root = parse(read_text(path), str(path))
    scenario_file, reader.file = reader.file, str(path)
    try:
        plan: MapPlan = reader.read(child(root, "map") or root, type_info(MapPlan), ("map",))
    finally:
        reader.file = scenario_file
    return plan


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def to_yaml(data: Any) -> str:
    return yaml.dump(
        to_plain(data), Dumper=_DUMPER, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )


def scenario_text(scenario: Scenario) -> str:
    """As a person would write it: without the unit types and tables that it leaves as shipped."""
    shipped, written = to_plain(shipped_data()), to_plain(scenario)
    for section, usual in shipped.items():
        written[section] = {key: value for key, value in written[section].items() if value != usual.get(key)}
    return to_yaml({key: value for key, value in written.items() if value not in (None, "", [], {}, ())})
