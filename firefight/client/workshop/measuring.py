"""Measure: the computer plays a battle with a change and without it, on the same seeds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from firefight.ai import DEFAULT_LEVEL
from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.sampling import Sampling
from firefight.client.scenes.battles import listed_battles
from firefight.client.scenes.browse import by_line
from firefight.client.scenes.page import Page
from firefight.client.scenes.rulesets import ruleset_labels
from firefight.client.scenes.writing import write_and_tell
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed, flow
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import CARD, DIM, GOLD, TEXT, WARNING
from firefight.client.ui.text import write, write_fitted
from firefight.client.workshop.changes import Change, suits
from firefight.client.workshop.document import holder_of, ruleset_of
from firefight.client.workshop.plot import draw_plot
from firefight.engine.scenario import Scenario
from firefight.files.errors import FileError
from firefight.files.folders import saves_folder
from firefight.files.outputs import plain_stem
from firefight.files.rulesets import read_ruleset
from firefight.files.scenarios import shipped_ruleset
from firefight.seat.examples.choosing import telling
from firefight.simulation.comparison import Comparison
from firefight.simulation.summary import Report, report_on
from firefight.simulation.wording import answer

if TYPE_CHECKING:
    from firefight.client.app import App

_PAIRS = (20, 100, 400)
_ROW, _LABELS, _ANSWER = 38, 130, 104
_ABOUT = (
    "The computer plays the battle against itself twice on each seed, with the change and without it. "
    "The answer appears as the games end, and sharpens as more do."
)


class Measure(Page):
    title = "Measure"

    def __init__(self, app: App, holder: Scenario, changes: Sequence[Change], first: str = "") -> None:
        """``first`` is the label of the change to begin with."""
        super().__init__(app)
        self._holder, self._ruleset = holder, ruleset_of(holder)
        self._changes = [*changes, Change("The whole ruleset", None), *self._rivals()]
        self._battles = {
            each.path: each.read for each in listed_battles(self._ruleset) if isinstance(each.read, Scenario)
        }
        self.battle: Path | None = next(iter(self._battles), None)
        self.pairs = _PAIRS[1]
        self.sampling: Sampling | None = None
        self.report: Report | None = None
        self._comparison: Comparison | None = None
        self._problem = ""
        self._set_change(next((change for change in self._changes if change.label == first), self._changes[0]))

    def _rivals(self) -> list[Change]:
        rivals = []
        for path, label in ruleset_labels().items():
            try:
                other = read_ruleset(path)
            except FileError:
                continue
            if other != self._ruleset:
                saved = " as saved" if other.name == self._ruleset.name else ""
                rivals.append(Change(f"The whole ruleset, against {label}{saved}", other))
        return rivals

    # Choices. Each forgets the games so far, which answered another question.

    def _forget(self) -> None:
        self.close()
        self.sampling, self.report, self._problem = None, None, ""

    def _set_change(self, change: Change) -> None:
        """With it comes the shortest battle in which it is likely to arise, unless the present one will do."""
        self._forget()
        self.change, holder = change, self._holder
        if change.item:
            without = change.item.compared_with(holder, holder_of(shipped_ruleset()))
            example = telling(change.item.examples(holder), holder, without)
            suitable = [path for path, battle in self._battles.items() if suits(battle, example, holder)]
            if suitable and self.battle not in suitable:
                self.battle = suitable[0]

    def _set_battle(self, path: Path) -> None:
        self._forget()
        self.battle = path

    def _set_pairs(self, pairs: int) -> None:
        self._forget()
        self.pairs = pairs

    # The games

    @property
    def running(self) -> bool:
        return bool(self.sampling and self.sampling.running)

    def _start(self) -> None:
        assert self.battle
        self._forget()
        try:
            self._comparison = self.change.comparison(self.battle, self._ruleset)
        except FileError as error:
            self._problem = " ".join(by_line(error).split())
        except CannotEdit as refusal:
            self._problem = str(refusal)
        else:
            seeds = range(1, self.pairs + 1)
            self.sampling = Sampling(list(self._comparison.matches(seeds, DEFAULT_LEVEL, DEFAULT_LEVEL)))

    def close(self) -> None:
        if self.sampling:
            self.sampling.stop()

    @property
    def _pairs_reported(self) -> int:
        return len(self.report.summary.games) if self.report else 0

    def update(self, seconds: float) -> bool:
        running, comparison = self.running, self._comparison
        if self.sampling and comparison and len(played := list(self.sampling.played)) // 2 > self._pairs_reported:
            self.report = report_on(comparison.on.name, DEFAULT_LEVEL, DEFAULT_LEVEL, self.pairs, played, comparison)
        return running

    def _save_plot(self) -> None:
        report = self.report
        assert report

        def png() -> bytes:
            from firefight.simulation.plot import picture  # Slow to import, and seldom wanted.

            return picture(report, "png")

        write_and_tell(
            self.app, saves_folder(), plain_stem(f"{self.change.label} {report.battle}", "plot"), ".png", png
        )

    # Layout

    def _row(self, number: int) -> pygame.Rect:
        px, body = self.px, self.body
        return pygame.Rect(
            body.x + px(_LABELS), body.y + number * px(_ROW), body.width - px(_LABELS), px(BUTTON_HEIGHT)
        )

    def _chooser(self, title: str, options: Mapping[str, Any], now: object, take: Callable[[Any], None]) -> Command:
        choices = [Command(label, partial(take, value), chosen=value is now) for label, value in options.items()]
        label = next((choice.label for choice in choices if choice.chosen), "None")
        ask = partial(self.app.push, Dialog(self.app, title, "", choices))
        return Command(f"{label}…", ask, title[0].lower(), enabled=not self.running)

    def layout(self) -> list[Placed]:
        changes = {change.label: change for change in self._changes}
        names = [battle.name for battle in self._battles.values()]
        battles = {
            battle.name if names.count(battle.name) == 1 else path.name: path for path, battle in self._battles.items()
        }
        rows = [
            [self._chooser("Change to measure", changes, self.change, self._set_change)],
            [self._chooser("Battle to play", battles, self.battle, self._set_battle)],
            [
                Command(
                    str(pairs), partial(self._set_pairs, pairs), chosen=pairs == self.pairs, enabled=not self.running
                )
                for pairs in _PAIRS
            ],
        ]
        actions = [
            Command("Save the plot", self._save_plot, "p", enabled=self.report is not None),
            Command("Stop", self.close, "s", enabled=self.running),
            Command("Start", self._start, "return", primary=True, enabled=bool(self.battle) and not self.running),
        ]
        placed = [button for n, commands in enumerate(rows) for button in flow(self.px, commands, self._row(n))]
        return placed + self.footer([], actions)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, sampling = self.px, self.body, self.sampling
        for number, label in enumerate(("Change", "Battle", "Pairs of games")):
            write(surface, label, px.font(15, bold=True), midleft=(body.x, self._row(number).centery))
        row = self._row(3)
        if sampling:
            write(surface, f"{self._pairs_reported} of {self.pairs}", px.font(14), DIM, midleft=(body.x, row.centery))
            rail = row.move_to(height=px(6)).move_to(centery=row.centery)
            pygame.draw.rect(surface, CARD, rail)
            pygame.draw.rect(surface, GOLD, rail.move_to(width=rail.width * len(sampling.played) // sampling.games))
        words = pygame.Rect(body.x, row.bottom + px(4), body.width, min(px(_ANSWER), body.height // 4))
        problem = self._problem or (sampling.failure if sampling else "")
        write_fitted(surface, px, problem or self._status(), 17, WARNING if problem else TEXT, words)
        if self.report:
            draw_plot(surface, px, self.report, body.move_to(y=words.bottom, height=body.bottom - words.bottom))

    def _status(self) -> str:
        if self.report:
            return answer(self.report)
        if self.sampling is None:
            return _ABOUT
        return "Playing the first games…" if self.running else "It was stopped before a pair of games had ended."
