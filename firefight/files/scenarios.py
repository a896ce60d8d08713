"""Reading a scenario or a ruleset, with the shipped unit data, tables and maps behind it, and writing one."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml
from msgspec import inspect, structs

from firefight.engine.scenario import FORMAT, Fault
from firefight.engine.spelling import plain, remedy
from firefight.engine.tables import Word
from firefight.engine.variants import in_every_variant
from firefight.files.errors import FileError, Problem, file_error
from firefight.files.folders import ASSETS, is_file, ruleset_named, rulesets, yaml_files
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable, letters_of, type_info
from firefight.files.scalars import clip
from firefight.files.text import read_text
from firefight.game.codec import to_plain
from firefight.game.faults import broken_references, faults, recorded_faults
from firefight.game.opening import with_options
from firefight.game.switches import with_switches_needed
from firefight.rules import RULES
from firefight.rules.base.batteries import with_lists_cut
from firefight.rules.club.conditions import CLUB_RULES, RULESET_NAME
from firefight.rules.club.faults import too_many
from firefight.rules.schema import MapPlan, Ruleset, Scenario, Tables, UnitType

Check = Callable[[Scenario, Iterable[tuple[str | int, ...]]], list[Fault]]

LONGEST_RULESET_NAME = 60

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


@cache
def shipped_data() -> dict[str, Any]:
    """The ``unit_types`` and ``tables`` that a scenario starts from."""
    return {
        "unit_types": read_as(ASSETS / "units.yaml", dict[str, UnitType]),
        "tables": read_as(ASSETS / "tables.yaml", Tables),
    }


def shipped_ruleset() -> Ruleset:
    """What a scenario that names no ruleset is played by."""
    return Ruleset(**shipped_data())


def definitions(unit_types: Mapping[str, UnitType], tables: Tables) -> dict[str, Mapping[str, object]]:
    """Everything of which a scenario can make a new one by naming it."""
    return {"unit type": unit_types, "weapon": tables.weapons, "gun": tables.artillery.guns}


def _names(ruleset: Ruleset) -> dict[str, str]:
    """Each id, by the letters of that id and of its full name. An id is never hidden by another's name."""
    defined = [pair for kind in definitions(ruleset.unit_types, ruleset.tables).values() for pair in kind.items()]
    by_name = {letters_of(getattr(value, "name", "") or id): id for id, value in reversed(defined)}
    return by_name | {letters_of(id): id for id, _ in reversed(defined)}


def own_names(scenario: Scenario, ruleset: Ruleset) -> list[str]:
    """The ids of its own that a file under that ruleset would take for other things' names, unless it listed them."""
    names = _names(ruleset)
    ids = (id for kind in definitions(scenario.unit_types, scenario.tables).values() for id in kind)
    return [id for id in dict.fromkeys(ids) if names.get(letters_of(id), id) != id]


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
    version = re.fullmatch(r"0*([0-9]{1,20})(\.[0-9]{1,9})?", str(number.value)) if number else None
    if number and version and float(version[0]) > FORMAT:
        problem = f"this file has format {version[0][:30]}, which is newer than this Firefight reads (format {FORMAT})"
        raise file_error(path, number.line, f"{problem}; upgrade Firefight to open it")


def ruleset_from(root: Node, path: Path) -> Ruleset:
    """Raises ``FileError``. One that gives no name takes its file's."""
    refuse_newer_format(child(root, "format"), path)
    if battle := child(root, "map") or child(root, "scenario"):
        mend = "name a file that has only name, options, unit_types, tables and club_rules"
        raise file_error(path, battle.line, f"this is a battle, not a ruleset; {mend}")
    reader = Reader(str(path), _names(shipped_ruleset()))
    with suppress(Unusable):
        ruleset: Ruleset = reader.read(root, type_info(Ruleset), (), shipped_ruleset())
        tables = _with_results_ended(ruleset.tables, reader)
        ruleset = structs.replace(ruleset, format=FORMAT, name=ruleset.name or path.stem, tables=tables)
        reader.problems += [Problem(*reader.where(at), text) for at, text in ruleset_faults(ruleset, reader.unread)]
        if not reader.problems:
            return ruleset
    raise FileError(reader.problems)


def ruleset_faults(ruleset: Ruleset, unread: Iterable[tuple[str | int, ...]] = ()) -> list[Fault]:
    """What would be wrong with it in any battle."""
    found = faults(Scenario(map=MapPlan((1, 1)), **ruleset.scenario_fields()), unread)
    if len(ruleset.name) > LONGEST_RULESET_NAME or "\n" in ruleset.name:
        found.append(Fault(("name",), f"a name is one line of up to {LONGEST_RULESET_NAME} characters; shorten it"))
    return found


def no_such_ruleset(name: str) -> str:
    return f"'{clip(name)}' is neither a file nor a known ruleset; {remedy(name, [path.stem for path in rulesets()])}"


def ruleset_at(path: Path) -> Ruleset:
    text = read_text(path)
    if all(line.lstrip().startswith("#") for line in text.strip().splitlines()):
        raise file_error(path, 1, "the file is empty; a ruleset needs at least a name, as in name: Our club")
    return ruleset_from(parse(text, str(path)), path)


def named_ruleset(root: Node, path: Path) -> Path | None:
    """The ruleset that a scenario's file names, if any. Raises ``FileError``."""
    name = child(root, "ruleset")
    if name is None or name.is_null:
        return None
    if not isinstance(name.value, str):
        raise file_error(path, name.line, "'ruleset' takes the name of one file; write it like ruleset: our-club.yaml")
    if (found := ruleset_named(name.value.strip(), path.parent)) is None:
        raise file_error(path, name.line, no_such_ruleset(name.value))
    return found


def scenario_from(root: Node, path: Path, ruleset: Ruleset | None = None) -> Scenario:
    """A hand-written scenario. ``ruleset`` replaces the one that it names."""
    return scenario_and_order_lines(root, path, ruleset=ruleset)[0]


def scenario_and_order_lines(
    root: Node, path: Path, check: Check = faults, ruleset: Ruleset | None = None
) -> tuple[Scenario, list[int]]:
    """A drill's file serves too: its ``drill`` block is left to the course."""
    refuse_newer_format(child(root, "format"), path)
    if ruleset is None:
        named = named_ruleset(root, path)
        return _read_under(ruleset_at(named) if named else shipped_ruleset(), root, path, check)
    try:
        return _read_under(ruleset, root, path, check)
    except FileError as error:
        try:
            own, lines = scenario_and_order_lines(root, path, check)
        except FileError:
            raise error from None
        # The battle is sound by its own rules, so it is made to fit these, as it is when a player switches a rule.
        with suppress(FileError):
            fitted = in_every_variant(_read_under(ruleset, root, path, broken_references)[0], partial(_fitted, own))
            if not check(fitted, ()):
                return fitted, lines
        blamed = f"under the ruleset '{ruleset.name}', "
        raise FileError(problem._replace(message=blamed + problem.message) for problem in error.problems) from None


def _fitted(own: Scenario, wanted: Scenario) -> Scenario:
    """``wanted`` with its mines and target lists, which were written for the rules of ``own``, made legal."""
    fitted = with_options(structs.replace(wanted, options=own.options), wanted.options)
    for rule in RULES:
        if rule.numbers and rule.is_on(wanted.options) and rule.numbers.of(own) != rule.numbers.of(wanted):
            fitted = rule.fit(fitted, on=True)
    return with_lists_cut(fitted)


def _read_under(ruleset: Ruleset, root: Node, path: Path, check: Check) -> tuple[Scenario, list[int]]:
    reader = Reader(str(path), _names(ruleset) | {id: id for id in _listed_names(root, path)})
    if isinstance(root.value, tuple):
        pairs = (pair for pair in root.value if plain(str(pair[0].value)) not in ("drill", "own_names"))
        root = Node(tuple(pairs), root.line)
    scenario = _read(reader, root, path, ruleset, check)
    return scenario, [reader.where(("orders", index))[1] for index in range(len(scenario.orders))]


def _listed_names(root: Node, path: Path) -> tuple[str, ...]:
    """Raises ``FileError``."""
    reader, node = Reader(str(path)), child(root, "own_names")
    if node is None or node.is_null:
        return ()
    with suppress(Unusable):
        names: tuple[str, ...] = reader.read(node, type_info(tuple[Word, ...]), ("own_names",))
        if not reader.problems:
            return names
    raise FileError(reader.problems)


def recorded_scenario_from(root: Node, path: Path) -> Scenario:
    """The scenario inside a save, which owes nothing to the shipped data and is not judged by today's rules."""
    return _read(Reader(str(path)), root, path, None, recorded_faults)


def _read(reader: Reader, root: Node, path: Path, ruleset: Ruleset | None, check: Check) -> Scenario:
    refuse_newer_format(child(root, "format"), path)
    kind, given = type_info(Scenario), {}
    assert isinstance(kind, inspect.StructType)
    if ruleset and (named := child(root, "map")) and isinstance(named.value, str) and not named.is_null:
        given["map"] = _map_file(reader, named, path)
    with suppress(Unusable):
        base = ruleset.scenario_fields() if ruleset else {}
        scenario: Scenario = reader.struct(root, kind, (), base, given, elsewhere=("ruleset",) if ruleset else ())
        if ruleset:
            scenario = structs.replace(scenario, tables=_with_results_ended(scenario.tables, reader))
        if not reader.problems:
            scenario = structs.replace(scenario, options=with_switches_needed(scenario.options))
        blamed_blocks = set()
        for fault in check(scenario, reader.unread):
            # A block that runs off the map is one mistake, however many hexes it has.
            block = reader.blocks.get(fault.path)
            if block is None or block not in blamed_blocks:
                blamed_blocks.add(block)
                reader.problems.append(Problem(*reader.where(fault.path), fault.message))
        if ruleset and not reader.problems:
            scenario = _with_rules_of(ruleset, scenario)
            reader.problems += [Problem(*reader.where(at), text) for at, text in too_many(scenario)]
        if not reader.problems:
            return scenario
    raise FileError(reader.problems)


def _with_rules_of(ruleset: Ruleset, scenario: Scenario) -> Scenario:
    """A scenario's club rule replaces the ruleset's of the same id, and an empty list replaces them all."""
    own = CLUB_RULES.of(scenario)
    rules = tuple({rule.id: rule for rule in (*ruleset.club_rules, *own)}.values()) if own else ()
    return RULESET_NAME.set(CLUB_RULES.set(scenario, rules), ruleset.name or RULESET_NAME.of(scenario))


def may_be_whole_table(given: Sequence[int], last: int) -> bool:
    """Whether these columns of results, in order, could as well be a short table as changes to a longer one."""
    from_one = [column for column in given if column > 0]
    return 1 < len(from_one) == from_one[-1] < last


def _with_results_ended(tables: Tables, reader: Reader) -> Tables:
    """The tables, with no results past ``columns``."""
    for name, profile in (("vehicle", tables.vehicle), ("foot", tables.foot)):
        path, last = ("tables", name), profile.columns
        given = [column for column in sorted(profile.results) if reader.was_written((*path, "results", column))]
        problem = None
        if last:
            kept = {column: row for column, row in profile.results.items() if column <= last}
            tables = structs.replace(tables, **{name: structs.replace(profile, results=kept)})
            if given and given[-1] > last:
                problem = f"column {given[-1]} is past 'columns: {last}'; remove it, or raise 'columns'"
        elif may_be_whole_table(given, usual := max(profile.results)) and (*path, "columns") not in reader.unread:
            mend = f"add 'columns: {given[-1]}' beside 'results' if so, or 'columns: {usual}' to keep the rest"
            problem = f"the {name} results may be meant to end at column {given[-1]}; {mend}"
        if problem:
            reader.problems.append(Problem(*reader.where((*path, "results")), problem))
    return tables


def _map_file(reader: Reader, name: Node, scenario_file: Path) -> MapPlan | None:
    """A map given by a path beside the scenario, or by the name of a shipped one."""
    text, shipped = str(name.value), {plain(path.stem): path for path in yaml_files(ASSETS / "maps")}
    paths = [scenario_file.parent / (text.replace("\\", "/") + suffix) for suffix in ("", ".yaml", ".yml")]
    paths += [path for word, path in shipped.items() if plain(text) in (word, plain(path.name))]
    try:
        for path in filter(is_file, paths):
            root = parse(read_text(path), str(path))
            described = child(root, "map")
            # A scenario is often called after its map, and is not that map.
            if described is None or not isinstance(described.value, str):
                reader.file = str(path)
                plan: MapPlan = reader.read(described or root, type_info(MapPlan), ("map",))
                return plan
        problem = f"'{clip(text)}' is neither a map file beside this one nor a shipped map"
        mend = remedy(text, [path.stem for path in shipped.values()]) if shipped else "check its name and folder"
        reader.note(name, f"{problem}; {mend}")
    except FileError as error:
        reader.problems += error.problems
    except Unusable:
        pass
    finally:
        reader.file = str(scenario_file)
    return None


def to_yaml(data: Any) -> str:
    return yaml.dump(
        to_plain(data), Dumper=_DUMPER, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
