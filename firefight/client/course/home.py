"""The course: the first lesson, and each rule's page, drills and quiz."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from firefight.client.course.drilling import DrillScene
from firefight.client.course.players import player_box
from firefight.client.course.quizzing import QuizScene
from firefight.client.course.room.hall import Hall
from firefight.client.course.ruleset import TaughtRuleset, rulebook_of
from firefight.client.course.trainer import TrainerPage
from firefight.client.scenes.page import ROW_HEIGHT, ListPage
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Dialog, waiting
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import DIM, WARNING
from firefight.client.ui.text import shortened, write, write_fitted
from firefight.engine.scenario import Scenario
from firefight.files.errors import FileError
from firefight.rules.club.conditions import CLUB_RULES
from firefight.seat.record import Record
from firefight.training.authoring import OWN
from firefight.training.course import SetAside, read_course
from firefight.training.drill import Drill
from firefight.training.gradebook import Gradebook
from firefight.training.quiz import QuizQuestion
from firefight.training.quiz.stored import own_questions
from firefight.training.room import Evening
from firefight.training.syllabus import GUESTS, LEVELS, Syllabus, syllabus_of
from firefight.training.tries import rule_key

if TYPE_CHECKING:
    from firefight.client.app import App

_FIRST_LESSON, _OTHERS, _GUESTS = "First lesson", "Other drills", "Guest rules"
_ABOUT = {
    _FIRST_LESSON: "Five minutes: selecting, moving, firing and reaction fire.",
    _GUESTS: "Optional rules adapted from other games. No other drill or quiz needs them.",
}


def _series(drill: Drill) -> str:
    """One drill leads on to the next only within a series."""
    if not drill.lesson.level:
        return _FIRST_LESSON
    return _GUESTS if drill.rules[0] in GUESTS else _OTHERS


class _Topic(NamedTuple):
    drills: list[Drill]
    questions: list[QuizQuestion]
    """The trainer's own."""

    set_aside: list[SetAside]


class CourseHome(ListPage):
    title = "Training"

    def __init__(self, app: App, syllabus: Syllabus | None = None) -> None:
        """With no ``syllabus`` it follows the ruleset that was chosen last."""
        super().__init__(app)
        self.book, self._own = Gradebook(), own_questions()
        self._hall = Hall(Evening(self.book))
        self._seated: str | None = None
        self._passed: set[str] = set()
        self._choice = TaughtRuleset(app, self._follow_choice, syllabus.ruleset if syllabus else None)
        self._follow(syllabus or syllabus_of(self._choice.ruleset))

    def close(self) -> None:
        self._hall.close()

    def update(self, seconds: float) -> bool:
        self._choice.mention_problem()
        return super().update(seconds)

    def _follow_choice(self) -> None:
        with waiting(self.app, "Trying each drill under these rules…"):
            self._follow(syllabus_of(self._choice.ruleset))

    def _follow(self, syllabus: Syllabus) -> None:
        self.book.results.syllabus, self._taught = syllabus, syllabus.taught
        self.course, self.chosen = read_course(syllabus=syllabus), 0
        self._pages: dict[str, int] = {}
        self._topics: dict[str, _Topic] = {name: _Topic([], [], []) for name in (_FIRST_LESSON, *self._taught)}
        for drill in self.course.drills:
            self._topic_of(drill).drills.append(drill)
        for aside in self.course.set_aside:
            self._topic_of(aside.drill).set_aside.append(aside)
        for question in self._own.questions:
            self._topic_on(question.rule, Record.of_quiz(question).scenario).questions.append(question)

    def _topic_of(self, drill: Drill) -> _Topic:
        return self._topic_on(drill.rules[0], drill.scenario) if drill.lesson.level else self._topics[_FIRST_LESSON]

    def _topic_on(self, rule: str, scenario: Scenario) -> _Topic:
        """One on another club's C1 is not listed under this club's."""
        key, results = rule_key(rule, CLUB_RULES.of(scenario)), self.book.results
        name = next((one for one in self._taught if results.key_of(one) == key), _GUESTS if rule in GUESTS else _OTHERS)
        return self._topics.setdefault(name, _Topic([], [], []))

    @property
    def learner(self) -> str | None:
        """Nobody until a name is chosen, so that a demonstration is charged to no player."""
        person = self.book.results.person(self._seated) if self._seated else None
        return person.name if person and person.on_roster else None

    @property
    def _topic(self) -> str:
        return list(self._topics)[self.chosen]

    def build(self) -> None:
        super().build()
        done_before = self._is_done(self._topic)
        self._passed = (
            self.book.results.drills_passed(learner) if (learner := self.learner) else {*self.book.demonstrated}
        )
        if self._is_done(self._topic) and not done_before:
            waiting = (n for n, topic in enumerate(self._topics) if topic != _GUESTS and not self._is_done(topic))
            self.chosen = next(waiting, self.chosen)

    def _is_done(self, topic: str) -> bool:
        return all(drill.key in self._passed for drill in self._topics[topic].drills)

    def labels(self) -> list[str]:
        def label(name: str, drills: list[Drill]) -> str:
            passed = f"{sum(drill.key in self._passed for drill in drills)}/{len(drills)}" if drills else "  –  "
            return f"{passed}  {name} {self._taught.get(name, '')}"

        return [label(name, topic.drills) for name, topic in self._topics.items()]

    def _entries(self, topic: _Topic) -> list[Command]:
        return [
            *(Command(self._label(drill), partial(self._start, drill), row=True) for drill in topic.drills),
            *(Command(f"Your question: {one.text}", partial(self._ask, one), row=True) for one in topic.questions),
            *(
                Command(f"Set aside: {one.drill.name}. {one.reason}", partial(self._explain, one), row=True)
                for one in topic.set_aside
            ),
        ]

    def layout(self) -> list[Placed]:
        app, px, detail, topic = self.app, self.px, self.detail, self._topic
        drills, top = self._topics[topic].drills, detail.y + px(62)
        fitting = max(1, (detail.bottom - top - px(46)) // px(ROW_HEIGHT))
        waiting = next((drill for drill in drills if drill.key not in self._passed), drills[0] if drills else None)
        pages = paged(self._entries(self._topics[topic]), fitting) or [[]]
        # A topic opens at the page of the drill that is next.
        page = min(self._pages.get(topic, drills.index(waiting) // fitting if waiting else 0), len(pages) - 1)
        rows = [(one, detail.move_to(y=top + n * px(ROW_HEIGHT), height=px(34))) for n, one in enumerate(pages[page])]
        actions = []
        if waiting:
            start = "Play again" if self._is_done(topic) else "Start" if waiting is drills[0] else "Go on"
            actions.append(Command(start, partial(self._start, waiting), "return", primary=True))
        if topic in self._taught:
            actions.append(Command("Read the rule", partial(self.open_rulebook, topic), "f1"))
            actions.append(Command("Quiz on it", partial(self._quiz, [topic]), "z", primary=not waiting))
        else:
            part = "G" if topic == _GUESTS else None
            actions.append(Command("Rulebook", partial(self.open_rulebook, part), "f1"))
        actions += page_buttons(page, len(pages), partial(self._turn_to, topic))
        left = [
            Command(f"Playing: {shortened(self.learner or 'nobody', px.font(), px(150))}", self._choose_learner, "p")
        ]
        if self.course.problems or self._own.problems:
            left.append(Command("Faulty files", self._show_faults, "f"))
        trainer = Command("Teach a group", lambda: app.push(TrainerPage(app, self._hall)), "t")
        below = flow(px, actions, detail.move_to(y=top + len(rows) * px(ROW_HEIGHT) + px(8)))
        below += self._choice.button(self)
        return (
            self.rows()
            + rows
            + below
            + self.footer(left, [Command("Mixed quiz", partial(self._quiz, []), "m"), trainer])
        )

    def _turn_to(self, topic: str, page: int) -> None:
        self._pages[topic] = page

    def _label(self, drill: Drill) -> str:
        rule, level = drill.rules[0], drill.lesson.level
        name = f"{drill.name}  (passed)" if drill.key in self._passed else drill.name
        if drill.key.startswith(OWN):
            return f"Your drill: {name}"
        if rule in GUESTS:
            return f"{rule} {GUESTS[rule]}: {name}"
        return f"{LEVELS[level]}: {name}" if level else name

    def _start(self, drill: Drill) -> None:
        drills = [one for topic in self._topics.values() for one in topic.drills if _series(one) == _series(drill)]
        self.app.push(DrillScene(self.app, drills[drills.index(drill) :], self.book, self.learner))

    def _quiz(self, rules: list[str]) -> None:
        self.app.push(QuizScene(self.app, self.book, self.learner, rules))

    def _ask(self, question: QuizQuestion) -> None:
        self.app.push(QuizScene(self.app, self.book, self.learner, [question.rule], questions=[question]))

    def _explain(self, aside: SetAside) -> None:
        self.app.push(Dialog(self.app, f"Set aside: {aside.drill.name}", aside.reason))

    def open_rulebook(self, rule: str | None = None) -> None:
        self.app.push(rulebook_of(self.app, self.book.syllabus, rule))

    def _choose_learner(self) -> None:
        text = "Drills and quizzes count for this player. With nobody, as for a demonstration, nothing is recorded."
        self.app.push(player_box(self.app, self.book, "Who is playing?", text, self.learner, self._seat))

    def _seat(self, name: str | None) -> None:
        self._seated = name

    def _show_faults(self) -> None:
        self.app.push(
            Dialog(self.app, "These were left out", str(FileError(self.course.problems + self._own.problems)))
        )

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, detail, topic = self.px, self.detail, self._topic
        write(
            surface,
            f"{topic} {self._taught.get(topic, '')}",
            px.font(22, bold=True),
            topleft=(detail.x, detail.y - px(4)),
        )
        line = _ABOUT.get(topic, "")
        if self.learner is None:
            line += " Nothing is recorded until you choose who is playing (P)."
        elif topic in self._taught:
            line = f"{self.learner}: {self.book.results.score(self.learner, topic).standing}."
        problem = self.book.problem
        room = detail.move_to(y=detail.y + px(24), height=px(37))
        write_fitted(surface, px, problem or line.strip(), 14, WARNING if problem else DIM, room, middle=True)
