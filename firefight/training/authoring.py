"""Making a drill or a question of a position. The trainer plays the answer, and the goals are read from what it did."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple, cast, get_args

from msgspec import structs

from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.words import Side, listed
from firefight.files import folders
from firefight.files.errors import file_error
from firefight.files.games import open_scenario
from firefight.files.outputs import free_names, write_output
from firefight.files.reader import type_info
from firefight.files.text import cause
from firefight.files.tidy import scenario_text, written
from firefight.game.branch import take_over
from firefight.game.game import Game
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.turn import Pass
from firefight.rules.schema import Scenario
from firefight.training.asked import Exhibit, exhibit_of_play
from firefight.training.attempt import Attempt, Standing
from firefight.training.drill import AttackMade, Condition, Deadline, Drill, Lesson, PhaseName, TargetsListed, UnitIs
from firefight.training.goals import judge
from firefight.training.quiz import Answer, QuizQuestion
from firefight.training.quiz.moments import questions_about
from firefight.training.quiz.stored import question_text, questions_folder
from firefight.training.working import attack_in

OWN = "own-"
"""It begins each file's name, so that none replaces a shipped drill."""

_UNSAVED = Path(OWN)
_LEVEL = 2


class Goal(NamedTuple):
    words: str
    condition: Condition


class _Decision(NamedTuple):
    order: str
    when: Deadline
    orders_before: int


def open_drill(scenario: Scenario, side: Side) -> Drill:
    """One that asks in every phase and is never passed, in which the trainer plays the answer."""
    end = Deadline(scenario.turns, "artillery")
    lesson = Lesson(
        rules=("B2",), side=side, task="", goal=(Condition(),), by=end, asks=get_args(PhaseName), solution=()
    )
    return Drill(_UNSAVED, scenario, lesson)


class Rehearsal:
    """What the trainer played in an ``open_drill``."""

    def __init__(self, played: Attempt) -> None:
        self.scenario, self._side, self._game = played.drill.scenario, played.side, played.game
        self._decisions: list[_Decision] = []
        self._attacks: list[Odds] = []
        self._by: Deadline | None = None
        again = Attempt(played.drill)
        self._start = self._end = again.game.state.copy()
        for number, order in enumerate(played.orders, played.first_entry - 1):
            now = Deadline(again.view.turn, cast(PhaseName, again.view.phase.value))
            decided = again.learners_turn
            if decided:
                self._decisions.append(_Decision(order, now, number))
            attacks = [odds for odds in map(attack_in, again.game.play(order)) if odds and odds.side is self._side]
            self._attacks += attacks
            # Passes at the end count only if something came of them, such as a shell or a bridge.
            if attacks or (decided and order != str(Pass())) or _is_bridged(again.game.state) > _is_bridged(self._end):
                self._by, self._end = now, again.game.state.copy()
        self._deeds = [one for one in self._decisions if one.order != str(Pass())]
        self.exhibit = exhibit_of_play(played.drill, played.orders)

    def goals(self) -> list[Goal]:
        """What the orders brought about. The first is the likeliest point of them."""
        found = {goal.words: goal for goal in self._achieved()}.values()
        return [goal for goal in found if not judge(goal.condition, self._start, ()).holds]

    def _achieved(self) -> Iterator[Goal]:
        for odds in self._attacks:
            column = odds.column if odds.on_table else None
            words = (
                f"Attack {odds.target or odds.at} with {odds.by}{f' on column {column} or better' if column else ''}"
            )
            yield Goal(words, Condition(attack=AttackMade(by=odds.by, at=odds.target, column=column)))
        if _is_bridged(self._end):
            yield Goal("Lay a bridge", Condition(bridge="any"))
        for battery in batteries_of(self._end, self._side):
            if (plan := battery.plan).targets:
                listing = TargetsListed(plan.id, (plan.fpf,) if plan.fpf else (), plan.targets)
                yield Goal(f"Put {listed(plan.targets)} on {plan.id}'s list", Condition(targets=listing))
        for unit in self._end.units.values():
            if unit.side is not self._side or unit.destroyed:
                continue
            if "evasive" in unit.status:
                yield Goal(f"Make {unit.id} evade", Condition(unit=UnitIs(unit.id, status="evasive")))
            if "laying" in unit.status:
                yield Goal(f"Start {unit.id} laying its bridge", Condition(unit=UnitIs(unit.id, status="laying")))
            yield Goal(f"Get {unit.id} to {unit.hex}", Condition(unit=UnitIs(unit.id, (unit.hex,))))
            if unit.facing:
                yield Goal(
                    f"Leave {unit.id} facing {unit.facing}", Condition(unit=UnitIs(unit.id, facing=(unit.facing,)))
                )

    @property
    def likely_rules(self) -> list[str]:
        """Those that its attacks' shifts cite, the optional ones first."""
        cited = [term.rule for odds in self._attacks for term in (*odds.shifts, *odds.halvings) if term.rule]
        return sorted(dict.fromkeys(cited), key=lambda rule: rule.startswith("B"))

    def questions(self) -> list[QuizQuestion]:
        """With the engine's answers, about the last order."""
        last = self._deeds[-1]
        return questions_about(take_over(self._game, last.orders_before), last.order)

    def drill(self, name: str, rule: str, task: str, goals: Sequence[Goal], hint: str, moral: str) -> Drill:
        """Raises ``ValueError`` if it would not work."""
        if not goals:
            raise ValueError("Light at least one goal.")
        asks = tuple(dict.fromkeys(one.when.phase for one in self._deeds))
        decisions = self._decisions[: self._decisions.index(self._deeds[-1]) + 1]
        lesson = Lesson(
            rules=(rule,),
            level=_LEVEL,
            side=self._side,
            task=task,
            goal=tuple(goal.condition for goal in goals),
            by=self._by,
            asks=asks,
            hints=(hint,) if hint else (),
            solution=tuple(one.order for one in decisions if one.when.phase in asks),
            moral=moral,
        )
        drill = Drill(_UNSAVED, structs.replace(self.scenario, name=name), lesson)
        if Attempt(drill).follow(()).standing is Standing.PASSED:
            raise ValueError("Doing nothing would pass this. Light another goal.")
        attempt = Attempt(drill)
        if attempt.follow(lesson.solution).standing is not Standing.PASSED or attempt.refusals:
            raise ValueError(f"Your orders do not meet all these goals at once. {attempt.verdict.text}")
        return drill


def questions_on_order(scenario: Scenario, order: str) -> list[QuizQuestion]:
    """With the engine's answers, about an order that is given in that position."""
    return questions_about(_game_of(scenario), order)


def position_of(scenario: Scenario) -> Exhibit:
    return Exhibit(_game_of(scenario).view("umpire"))


def worded_question(
    scenario: Scenario, rule: str, text: str, right: str, wrong: Sequence[str], why: str
) -> QuizQuestion:
    """One whose answers are the trainer's. Raises ``ValueError`` if they leave no choice to make."""
    choices = [Answer(right, True, why), *(Answer(one, False, why) for one in wrong if one)]
    if len(choices) < 2:
        raise ValueError("Give at least one wrong answer.")
    if len({choice.text.casefold() for choice in choices}) < len(choices):
        raise ValueError("Two of the answers are the same.")
    Random(text).shuffle(choices)
    return QuizQuestion(rule=rule, key="", text=text, game=_game_of(scenario), choices=tuple(choices), explanation=why)


def write_drill(drill: Drill) -> Path:
    """Where the course will find it. Raises ``FileError``."""
    text = scenario_text(drill.scenario, {"drill": written(drill.lesson, type_info(Lesson))})
    return _write(folders.home() / "scenarios/drills", drill.name, text)


def write_question(question: QuizQuestion) -> Path:
    """Where quizzes will find it. Raises ``FileError``."""
    return _write(questions_folder(), f"{question.rule} {question.text}", question_text(question))


def _is_bridged(state: State) -> bool:
    return judge(Condition(bridge="any"), state, ()).holds


def _game_of(scenario: Scenario) -> Game:
    return open_scenario(scenario, _UNSAVED, seed=0).game


def _write(folder: Path, name: str, text: str) -> Path:
    # Results know it by its file's name, so that holds a digest: another laptop's of the same title is not this one.
    words = "-".join("".join(letter if letter.isalnum() else " " for letter in name.lower())[:36].split())
    path = next(free_names(folder, f"{OWN}{words}-{sha256(text.encode()).hexdigest()[:4]}", ".yaml"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(path, 1, f"it cannot be written ({cause(error)}); check the folder and the disk") from None
    write_output(path, text.encode())
    return path
