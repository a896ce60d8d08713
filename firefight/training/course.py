"""Finding drills, reading them with every fault named, and proving that they work."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from firefight.engine.orders import BadOrder, parse_order
from firefight.engine.scenario import Fault, Scenario
from firefight.engine.shots import MINE
from firefight.engine.spelling import remedy
from firefight.engine.words import Phase, Side
from firefight.files import folders
from firefight.files.errors import FileError, Problem, file_error
from firefight.files.games import open_scenario
from firefight.files.nodes import parse
from firefight.files.reader import Reader, Unusable, type_info
from firefight.files.scenarios import child, scenario_and_order_lines
from firefight.files.text import read_text
from firefight.rules import VERBS
from firefight.rules.club.conditions import CLUB_RULES
from firefight.rules.schema import Ruleset
from firefight.training.attempt import Attempt, Standing
from firefight.training.drill import SHIFTS, Condition, Drill, Lesson
from firefight.training.goals import named_places
from firefight.training.rulebook import rule_ids
from firefight.training.suiting import number_faults, why_unsuited, with_numbers
from firefight.training.syllabus import STANDARD, TAUGHT, Syllabus


class SetAside(NamedTuple):
    drill: Drill
    reason: str


class Course(NamedTuple):
    """The drills in teaching order, and the faults of the files that had to be left out."""

    drills: list[Drill]
    problems: list[Problem]
    set_aside: list[SetAside]
    """Those that the ruleset breaks, each as it was written."""

    @property
    def first_lesson(self) -> list[Drill]:
        return [drill for drill in self.drills if drill.lesson.level == 0]

    def on(self, rule: str) -> list[Drill]:
        return [drill for drill in self.drills if drill.lesson.level and rule in drill.rules]


def drill_files() -> list[Path]:
    """The shipped drills, then the trainer's own. One of the trainer's replaces a shipped one of the same name."""
    paths = [
        path for root in (folders.SHIPPED, folders.home()) for path in folders.yaml_files(root / "scenarios/drills")
    ]
    return list({path.stem: path for path in paths}.values())


def read_course(paths: list[Path] | None = None, syllabus: Syllabus = STANDARD) -> Course:
    """Files that are named are read under the ruleset, and none of them is set aside."""
    course, ruleset = Course([], [], []), syllabus.ruleset and syllabus.for_lessons
    for path in drill_files() if paths is None else paths:
        try:
            found = _under(path, syllabus) if ruleset and paths is None else read_drill(path, ruleset)
        except FileError as error:
            course.problems.extend(error.problems)
            continue
        if isinstance(found, SetAside):
            course.set_aside.append(found)
        else:
            course.drills.append(found)
    course.drills.sort(key=_place_in_course)
    course.set_aside.sort(key=lambda one: _place_in_course(one.drill))
    return course


def _under(path: Path, syllabus: Syllabus) -> Drill | SetAside:
    """Raises ``FileError`` if the file is faulty both with the ruleset and without."""
    as_written = None
    with suppress(FileError):
        as_written = read_drill(path)
    try:
        drill = read_drill(path, syllabus.for_lessons)
    except FileError as error:
        if as_written is None:
            raise
        return SetAside(as_written, f"It cannot be set up: {error.problems[0].message.partition(';')[0]}.")
    if untaught := [rule for rule in drill.rules if rule in TAUGHT and rule not in syllabus.taught]:
        return SetAside(as_written or drill, f"The ruleset does without {untaught[0]}.")
    reason = why_unsuited(drill, as_written)
    return SetAside(as_written or drill, reason) if reason else drill


def _place_in_course(drill: Drill) -> tuple[int, int, str]:
    level = drill.lesson.level
    return _rule_ids(drill.scenario).index(drill.rules[0]) if level else -1, level, drill.key


def _rule_ids(scenario: Scenario) -> list[str]:
    return [*rule_ids(), *(rule.id for rule in CLUB_RULES.of(scenario))]


def read_drill(path: Path, ruleset: Ruleset | None = None) -> Drill:
    """``ruleset`` replaces any that the file names. Raises ``FileError``."""
    root, reader = parse(read_text(path), str(path)), Reader(str(path))
    scenario = lesson = None
    if block := child(root, "drill"):
        with suppress(Unusable):
            lesson = reader.read(block, type_info(Lesson), ("drill",))
    else:
        reader.note(root, "'drill' is missing; add a drill block with rules, task, goal and solution")
    try:
        scenario, order_lines = scenario_and_order_lines(root, path, ruleset=ruleset)
    except FileError as error:
        reader.problems += error.problems
    if scenario and lesson and not reader.problems:
        drill = Drill(path, scenario, lesson)
        if refused := open_scenario(drill.without_luck(), path, seed=0).refused:
            number, order, refusal = refused
            raise file_error(path, order_lines[number - 1], f"'{order}' is refused: {refusal}; mend or remove it")
        for fault in list(_faults(lesson, scenario)) or _timing_faults(drill):
            reader.problems.append(Problem(*reader.where(("drill", *fault.path)), fault.message))
        if not reader.problems:
            return Drill(path, scenario, with_numbers(lesson, scenario))
    raise FileError(reader.problems)


def flaws(drill: Drill, seed: int = 0) -> list[Problem]:
    """How it fails to work: its solution must pass, and doing nothing and each wrong plan must fail."""
    found, attempt = [], Attempt(drill, seed)
    verdict = attempt.follow(drill.lesson.solution)
    if attempt.refusals or verdict.standing is not Standing.PASSED:
        why = [*attempt.refusals, verdict][0]
        found.append(("solution", f"the solution does not pass ({why.rule}: {why.text}); mend it or the goal"))
    if Attempt(drill, seed).follow(()).standing is Standing.PASSED:
        found.append(("goal", "doing nothing passes; make the goal need an order"))
    for number, plan in enumerate(drill.lesson.wrong_plans, 1):
        if Attempt(drill, seed).follow(plan).standing is Standing.PASSED:
            found.append(("wrong_plans", f"wrong plan {number} passes; tighten the goal, or remove the plan"))
    return [Problem(str(drill.path), _line_of(drill.path, key), message) for key, message in found]


def _line_of(path: Path, key: str) -> int:
    block = child(parse(read_text(path), str(path)), "drill")
    node = block and child(block, key)
    return node.line if node else 1


def _faults(lesson: Lesson, scenario: Scenario) -> Iterator[Fault]:
    for key in ("rules", "task", "goal", "solution"):
        if not getattr(lesson, key):
            yield Fault((key,), f"'{key}' is empty; fill it in")
    yield from number_faults(lesson, scenario)
    for index, rule in enumerate(lesson.rules):
        yield from (Fault(("rules", index), problem) for problem in _unknown(rule, _rule_ids(scenario), "a rule"))
    for key in ("goal", "mistakes"):
        for index, condition in enumerate(getattr(lesson, key)):
            yield from (Fault((key, index), problem) for problem in _condition_problems(condition, scenario))
            if condition.refused and key == "goal":
                yield Fault((key, index), "a refusal cannot be a goal; move it to 'mistakes'")
    scripts: dict[tuple[str | int, ...], tuple[str, ...]] = {("solution",): lesson.solution}
    scripts[("opponent",)] = lesson.opponent
    scripts |= {("wrong_plans", index): plan for index, plan in enumerate(lesson.wrong_plans)}
    units = [plan.id for _, _, plan in scenario.unit_plans()]
    for path, orders in scripts.items():
        for index, text in enumerate(orders):
            try:
                order = parse_order(text, VERBS, {})
            except BadOrder as error:
                yield Fault((*path, index), str(error))
                continue
            for name in (order.actor, getattr(order, "target", None)):
                yield from (Fault((*path, index), problem) for problem in _unknown(name, units, "a unit"))


def _condition_problems(condition: Condition, scenario: Scenario) -> Iterator[str]:
    if condition.tests != 1:
        yield "an item needs exactly one of unit, attack, bridge, bridge_at, targets or refused; give each a dash"
    units = [plan.id for _, _, plan in scenario.unit_plans()]
    batteries = [battery.id for side in Side for battery in scenario.force(side).batteries]
    yield from _unknown(condition.rule, _rule_ids(scenario), "a rule")
    yield from _unknown(condition.refused, _rule_ids(scenario), "a rule")
    if condition.unit:
        yield from _unknown(condition.unit.id, units, "a unit")
        if condition.unit.ammo is not None and scenario.options.ammo is False:
            yield "ammunition is not counted in this drill; add 'ammo: on' to its options"
    if condition.attack:
        yield from _unknown(condition.attack.by, [*units, *batteries, MINE], "a unit, a battery or 'mine'")
        yield from _unknown(condition.attack.at, units, "a unit")
        yield from _unknown(condition.attack.weapon, list(scenario.tables.weapons), "a weapon")
        shifts = [*SHIFTS, *(rule.id for rule in CLUB_RULES.of(scenario) if rule.shift)]
        yield from _unknown(condition.attack.shift, shifts, "a shift")
    if condition.targets:
        yield from _unknown(condition.targets.battery, batteries, "a battery")
    board = scenario.map.board(scenario.tables.heights)
    if outside := [place for place in (*named_places(condition), *condition.show) if place not in board]:
        yield f"{outside[0]} is off the map; name a place within {board.columns} columns and {board.rows} rows"


def _unknown(name: str | None, known: list[str], what: str) -> Iterator[str]:
    if name is not None and name.casefold() not in map(str.casefold, known):
        yield f"'{name}' is not {what}; {remedy(name, known)}"


def _timing_faults(drill: Drill) -> Iterator[Fault]:
    attempt, phases = Attempt(drill), list(Phase)
    (turn, phase), start = attempt.deadline, attempt.view
    if start.question is None:
        yield Fault((), "the game is over before the drill begins; remove some of its orders")
    elif (turn, phases.index(phase)) < (start.turn, phases.index(start.phase)):
        yield Fault(("by",), f"the drill begins later, in turn {start.turn}'s {start.phase} phase; put 'by' after that")
    elif turn > drill.scenario.turns:
        yield Fault(("by",), f"the game ends with turn {drill.scenario.turns}; raise 'turns', or bring 'by' forward")
