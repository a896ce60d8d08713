"""A drill, played on the real board, with an answer at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.board import Hex
from firefight.client.course import strip
from firefight.client.course.comparing import Comparing
from firefight.client.hud.frame import Frame
from firefight.client.hud.topbar import draw_top_bar
from firefight.client.map.camera import Camera
from firefight.client.map.framing import look_closely
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.deploying import Deploying
from firefight.client.play.scene import PlayScene
from firefight.client.play.tool import Tool
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GO
from firefight.engine.cards import Card, Note
from firefight.engine.orders import AnyOrder
from firefight.engine.words import Phase
from firefight.seat.drill import DrillTable
from firefight.seat.explain import odds_card
from firefight.seat.record import Record
from firefight.training.attempt import Attempt, Standing, Verdict
from firefight.training.drill import Drill
from firefight.training.gradebook import Gradebook

if TYPE_CHECKING:
    from firefight.client.app import App


class DrillScene(PlayScene):
    """``drills`` are this one and those that follow it. With no ``learner`` nothing is recorded."""

    table: DrillTable

    def __init__(
        self,
        app: App,
        drills: Sequence[Drill],
        book: Gradebook,
        learner: str | None,
        showing: bool = False,
        begin: Callable[[Drill], Attempt] = Attempt,
    ) -> None:
        self.attempt, self._begin = begin(drills[0]), begin
        table = DrillTable(self.attempt, app.settings, drills[0].lesson.solution if showing else None)
        super().__init__(app, table, self._record)
        self._drills, self._book, self._learner = drills, book, learner
        self._considered: AnyOrder | None = None
        # The opening dice are fixed, and rolling them would swallow the learner's first click.
        self.reel.skip()

    def build(self) -> None:
        """The task goes above the map or beside it, whichever leaves the map larger."""
        size, board = self.app.area.size, self.map.board
        above, beside = Frame.of(size, self.px, strip.HEIGHT), Frame.of(size, self.px, extra_left=strip.WIDTH)
        fits_above = Camera(board, above.map).whole_scale >= Camera(board, beside.map).whole_scale
        self.extra_top = strip.HEIGHT if fits_above else 0
        super().build()

    @property
    def extra_left(self) -> int:
        return 0 if self.extra_top else strip.WIDTH

    def references(self) -> list[Command]:
        return [self.terrain_command()]

    def show_force(self) -> None:
        """A drill keeps its whole map in view, unless it is on a large one and says where to look."""
        if self.attempt.focus and not self._framed:
            self._framed.add(None)
            look_closely(self.map.camera, self.px.scale, self.attempt.focus)

    def new_tool(self) -> Tool:
        """With no unit to place, set-up opens on what there is to do."""
        tool = super().new_tool()
        if (part := tool.part(Deploying)) and not part.deployment.zone:
            if part.deployment.mines:
                part.turn_to("mines")
            elif self.scenario.force(tool.side).batteries:
                part.turn_to("targets")
                part.plotting_fpf = any(goal.targets and goal.targets.fpf for goal in self.attempt.drill.lesson.goal)
        return tool

    def endings_for(self, tool: Tool) -> list[Command]:
        """Skipping the phase would throw the try away."""
        return [command for command in tool.endings() if command.run != tool.context.skip_rest]

    def press(self, key: str) -> None:
        if key == "ctrl+z" and self.table.finished:
            self._replace(self._drills)
        else:
            super().press(key)

    def _record(self, saw_solution: bool = False) -> None:
        if self.table.solution is None:
            self._book.record_drill(self._learner, self.attempt, saw_solution)
            self.table.host.warning = self._book.problem

    def close(self) -> None:
        """Starting again or leaving does not wipe out a try that was going wrong."""
        if not self._result_shown:
            self._record()
        super().close()

    def _replace(self, drills: Sequence[Drill], showing: bool = False) -> None:
        if showing and not self.attempt.verdict.is_final:
            self._record(saw_solution=True)
        self.app.pop()
        if drills:
            self.app.push(DrillScene(self.app, drills, self._book, self._learner, showing, self._begin))

    def menu_command(self) -> Command:
        return Command("Leave", self.app.pop, "escape")

    def aids(self) -> list[Command]:
        more_hints = len(self.attempt.hints) < len(self.attempt.drill.lesson.hints)
        help_me = Command("Hint", self.attempt.hint, "i") if more_hints else self._show_me()
        return [*self._compare_commands(), help_me, Command("Again", lambda: self._replace(self._drills), "ctrl+z")]

    def final_commands(self) -> list[Command]:
        passed = self.attempt.verdict.standing is Standing.PASSED and self.table.solution is None
        again = Command(
            "Try again", lambda: self._replace(self._drills), "r" if passed else "return", primary=not passed
        )
        label = "Next" if passed else "Skip it"
        if not self._drills[1:]:
            label = "Finish"
        onward = Command(label, lambda: self._replace(self._drills[1:]), "return" if passed else "s", primary=passed)
        return [*self._compare_commands(), *([again, onward] if passed else [self._show_me(), onward, again])]

    def _show_me(self) -> Command:
        return Command("Show me", lambda: self._replace(self._drills, showing=True), "i")

    def _compare_commands(self) -> list[Command]:
        return [Command("Rule on/off", self._compare, "f6")] if self.attempt.drill.lesson.level else []

    def _compare(self) -> None:
        record, audience = Record(self.table.host.save), self.table.audience
        subjects = record.latest_subjects(record.orders, audience)
        if self._considered and self.table.awaiting:
            subjects.insert(0, record.subject(self._considered, audience))
        if subjects:
            self.app.push(Comparing(self.app, subjects, self.attempt.drill.rules[0]))
        else:
            self.notify("Point at a shot or a move first: it is then shown with each rule on and off.")

    def cards_for(self, tool: Tool | None) -> list[Card]:
        # Kept, since the mouse leaves the map on its way to the button.
        self._considered = (tool.lead.considered() or self._considered) if tool else None
        hints = [Card("Hint", notes=[Note(hint) for hint in self.attempt.hints])] if self.attempt.hints else []
        if self.table.finished or self.table.refusal:
            lesson = self.attempt.drill.lesson
            hints = [Card("The task", notes=[Note(f"{lesson.task} {lesson.when_selected}".strip())])]
        if (verdict := self._verdict()) and verdict.shot and not (self.measuring or self.log.picked):
            return [*hints, odds_card(self.view, verdict.shot)]
        return hints + super().cards_for(tool)

    def _verdict(self) -> Verdict | None:
        return self.attempt.verdict if self.table.finished else self.table.refusal

    def annotate(self, notes: Annotations) -> None:
        def goal(canvas: Canvas) -> None:
            for place in self.attempt.marked:
                canvas.ring(place, GO, canvas.weight(0.1, 3))

        notes.under.append(goal)
        if verdict := self._verdict():
            notes.under.append(partial(self._draw_fault, verdict))

    def _draw_fault(self, verdict: Verdict, canvas: Canvas) -> None:
        """A shot is drawn as a line, since a ring round its target would hide the hexside that it crossed."""
        places, shot = list(verdict.places), verdict.shot
        if shot and shot.origin and isinstance(shot.at, Hex):
            plans.draw_line_of_fire(canvas, shot.origin, shot.at, allowed=True)
            places = [place for place in places if place != shot.at]
        for place in places:
            canvas.ring_fault(place, canvas.weight(0.1 if isinstance(place, Hex) else 0.06, 3))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.table.finished:
            self._draw_closing_bar(surface)
        strip.draw_strip(surface, self.px, self.frame.strip or self.frame.column, self.message(), self.links)

    def _draw_closing_bar(self, surface: pygame.Surface) -> None:
        """The game has run on into the next decision, which nobody is going to make."""
        view, phases = self.view, list(Phase)
        turn, phase = min((view.turn, view.phase), self.attempt.deadline, key=lambda at: (at[0], phases.index(at[1])))
        status = f"Next: {self._drills[1].name}" if self._drills[1:] else "That was the last"
        view = replace(view, turn=turn, phase=phase, chain=None)
        draw_top_bar(surface, self.px, self.frame.top, view, self.scenario.name, status, None, scored=False)

    def message(self) -> strip.Message:
        verdict, showing = self._verdict(), self.table.solution is not None
        if verdict is None:
            task = self.attempt.instruction(unit_selected=bool(self.tool and self.tool.context.selected))
            whose = f"For {self._learner}" if self._learner else "Your task"
            return strip.Message("Watch" if showing else whose, task, self.attempt.drill.rules[0])
        if verdict.standing is Standing.PASSED:
            return strip.Message("Like that" if showing else "Passed", verdict.text, verdict.rule, strip.RIGHT)
        if verdict.standing is Standing.FAILED:
            return strip.Message("Not quite", verdict.text, verdict.rule, strip.WRONG)
        return strip.Message("Not allowed", verdict.text, verdict.rule, strip.WRONG)

    def cancel_notice(self) -> None:
        super().cancel_notice()
        self.table.refusal = None

    def topic(self) -> str | None:
        return self.message().rule
