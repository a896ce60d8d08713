"""Finding a campaign's file, and reading it with every fault named."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from graphlib import CycleError
from pathlib import Path

from msgspec import inspect, structs

from firefight.campaign.forces import real_units
from firefight.campaign.plan import MOST_BATTLES, Heading, Plan, Stakes, reachable, stages_of
from firefight.engine.scenario import Scenario
from firefight.engine.spelling import nearest, plain, remedy
from firefight.engine.words import Side
from firefight.files import folders
from firefight.files.cautions import cautions
from firefight.files.errors import FileError, Problem, file_error
from firefight.files.games import read_scenario
from firefight.files.nodes import Node, parse
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.scalars import clip
from firefight.files.scenarios import child, named_ruleset, refuse_newer_format, ruleset_at, scenario_from
from firefight.files.text import read_text
from firefight.game.faults import faults
from firefight.game.opening import with_options
from firefight.rules.schema import Options, Ruleset

_STAKES = Stakes.__struct_fields__
_SCENARIO_KEYS = ("scenario", "ruleset", *Scenario.__struct_fields__)


def campaigns_folder() -> Path:
    return folders.home() / "campaigns"


def campaign_files() -> list[Path]:
    """The shipped ones, then the player's own: in ``campaigns``, and among the scenarios."""
    beside_battles = filter(folders.is_campaign, folders.yaml_files(folders.home() / "scenarios"))
    return [*folders.yaml_files(folders.ASSETS / "campaigns"), *folders.yaml_files(campaigns_folder()), *beside_battles]


def find_campaign(name: folders.FileName) -> Path:
    """The file of that name, or else a known campaign, such as ``lenz``."""
    known = (path for path in campaign_files() if plain(str(name)) in (plain(path.stem), plain(path.name)))
    return Path(name) if folders.is_file(Path(name)) else next(known, Path(name))


def read_plan(name: folders.FileName, ruleset: Ruleset | None = None) -> Plan:
    """``ruleset`` replaces any that the file or its battles name. Raises ``FileError``."""
    path = find_campaign(name)
    root = parse(read_text(path), str(path))
    refuse_newer_format(child(root, "format"), path)
    if ruleset is None and (named := named_ruleset(root, path)):
        ruleset = ruleset_at(named)
    return plan_from(root, path, lambda node: _battle(node, path, ruleset), ("ruleset",))


def plan_from(root: Node, path: Path, read_battle: Callable[[Node], Scenario], elsewhere: tuple[str, ...]) -> Plan:
    """The caller reads the top-level keys in ``elsewhere``. Raises ``FileError``."""
    listed = child(root, "battles")
    if not (listed and listed.value and isinstance(listed.value, tuple)):
        mend = "under 'battles:' give each a short name and a colon, with its keys indented below"
        raise file_error(path, listed.line if listed else 1, f"a campaign needs battles; {mend}")
    if len(listed.value) > MOST_BATTLES:
        raise file_error(path, listed.line, f"there are over {MOST_BATTLES} battles, which is the limit; remove some")
    reader, heading, kind = Reader(str(path)), Heading(), type_info(Heading)
    assert isinstance(kind, inspect.StructType)
    with suppress(Unusable):
        heading = reader.struct(root, kind, (), {}, {}, ("battles", *elsewhere))
    battles: dict[str, Scenario] = {}
    stakes: dict[str, Stakes] = {}
    lines: dict[str, int] = {}
    for key, name, node in reader.pairs(listed, ("battles",)):
        lines[key] = name.line
        try:
            own, rest = _parted(reader, node, key)
            stakes[key] = reader.read(own, type_info(Stakes), ("battles", key))
            battles[key] = read_battle(Node(rest, name.line))
        except Unusable:
            pass
        except FileError as error:
            reader.problems += error.problems
    reader.problems += _link_problems(reader, stakes, lines)
    if reader.problems:
        raise FileError(reader.problems)
    return Plan(structs.replace(heading, name=heading.name or path.stem), battles, stakes)


def _parted(reader: Reader, node: Node, name: str) -> tuple[Node, tuple[tuple[Node, Node], ...]]:
    """A battle's stakes, and the keys of its scenario."""
    own, rest = [], []
    for word, key, value in reader.pairs(node, ("battles", name)):
        if word == "next" and isinstance(value.value, str) and not value.is_null:
            value = Node(tuple((Node(result, value.line), value) for result in (*Side, "draw")), value.line)
        if word in _STAKES or (word not in _SCENARIO_KEYS and nearest(word, _SCENARIO_KEYS + _STAKES) in _STAKES):
            own.append((key, value))
        else:
            rest.append((key, value))
    return Node(tuple(own), node.line), tuple(rest)


def _link_problems(reader: Reader, stakes: dict[str, Stakes], lines: dict[str, int]) -> list[Problem]:
    found = []
    for key, stake in stakes.items():
        for result, name in structs.asdict(stake.next).items() if stake.next else ():
            if name not in lines:
                problem = f"'{clip(name)}' is not a battle of this campaign; {remedy(name, lines)}"
                found.append(Problem(*reader.where(("battles", key, "next", result)), problem))
    # A link that could not be read has had its error, and may be the one that is missed.
    if found or reader.problems:
        return found
    try:
        list(stages_of(stakes))
    except CycleError as error:
        circle = error.args[1]
        problem = f"the battles go round in a circle ({' to '.join(circle)}); change a 'next' so that they end"
        found.append(Problem(*reader.where(("battles", circle[-2], "next")), problem))
    for key in stakes.keys() - reachable(stakes, next(iter(lines))):
        problem = f"no result leads to '{clip(key)}'; name it in an earlier battle's 'next', or remove it"
        found.append(Problem(reader.file, lines[key], problem))
    return found


def _battle(node: Node, path: Path, ruleset: Ruleset | None) -> Scenario:
    named = child(node, "scenario")
    scenario = _named_battle(node, named, path, ruleset) if named else scenario_from(node, path, ruleset)
    start = scenario.start
    if scenario.orders or start.under_way or start.markers or start.agenda:
        problem = "this battle has orders or is under way, and its units may be lost before it"
        raise file_error(path, node.line, f"{problem}; use one that starts from the beginning")
    for side in Side:
        if not real_units(scenario, side):
            raise file_error(path, node.line, f"the {side.label} has no units in this battle; give it some")
    return structs.replace(scenario, seed=None)


def _named_battle(node: Node, named: Node, path: Path, ruleset: Ruleset | None) -> Scenario:
    """A scenario's file beside the campaign's, or a known battle, with any options changed."""
    reader, name = Reader(str(path)), str(named.value).strip().replace("\\", "/")
    known = {plain(battle.stem): battle for battle in folders.battles()}
    beside = (path.parent / (name + suffix) for suffix in ("", ".yaml", ".yml"))
    file = next((file for file in beside if folders.is_file(file) and file != path), known.get(plain(name)))
    if file is None:
        mend = remedy(name, [battle.stem for battle in known.values()])
        raise file_error(path, named.line, f"'{clip(name)}' is neither a file beside this one nor a battle; {mend}")
    scenario = read_scenario(file, ruleset)
    for word, key, value in reader.pairs(node, ()):
        if word == "options":
            with suppress(Unusable):
                scenario = with_options(scenario, reader.read(value, type_info(Options), (word,), scenario.options))
                reader.problems += [Problem(str(path), key.line, fault.message) for fault in faults(scenario)]
        elif word != "scenario":
            mend = "only options, worth and next can, so write the battle out here to change more"
            reader.note(key, f"'{clip(word)}' cannot stand beside 'scenario'; {mend}")
    if reader.problems:
        raise FileError(reader.problems)
    return scenario


def plan_cautions(plan: Plan) -> Iterator[str]:
    """What is legal but probably a slip, as a sentence each."""
    types: dict[tuple[Side, str], str] = {}
    for key, scenario in plan.battles.items():
        yield from (f"In {key}: {caution}" for caution in cautions(scenario))
        for side in Side:
            for unit in real_units(scenario, side):
                if (other := types.setdefault((side, unit.id.casefold()), unit.type)) != unit.type:
                    yield f"In {key}: {unit.id} is a {unit.type}, so nothing carries over from the {other} of that id."
    if len(plan.battles) > 1 and all(scenario.options.ammo is False for scenario in plan.battles.values()):
        yield "No battle counts ammunition, so none carries over. Give each the option 'ammo: on'."
