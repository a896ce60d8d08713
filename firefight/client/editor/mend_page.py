"""The faults of a file that cannot be opened as it is, each with its ways to be mended."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from firefight.client.editor.model.document import Document
from firefight.client.editor.model.mending import Mending, Way
from firefight.client.editor.model.paths import CannotEdit
from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import BUTTON_HEIGHT, Command, Placed
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.client.ui.style import DIM
from firefight.client.ui.text import write_fitted
from firefight.engine.words import count_of

if TYPE_CHECKING:
    from firefight.client.app import App

_MESSAGE = 150
_WAY = 48
_BUTTON = 250


class MendPage(ListPage):
    place = "editor"

    def __init__(
        self, app: App, mending: Mending, then: Callable[[Document], object], again: Callable[[], None]
    ) -> None:
        """``again`` reads the file afresh."""
        super().__init__(app)
        self._mending, self._then, self._again = mending, then, again
        self._ways: list[Way] = []

    def labels(self) -> list[str]:
        return [flaw.where for flaw in self._mending.flaws]

    def build(self) -> None:
        super().build()
        mending, flaws = self._mending, self._mending.flaws
        self.title = f"{mending.path.name}: {count_of(len(flaws), 'fault') if flaws else 'nothing left'} to mend"
        if not mending.is_readable:
            self.title += " before the rest can be checked"
        self.chosen = max(0, min(self.chosen, len(flaws) - 1))
        self._ways = list(flaws[self.chosen].ways()) if flaws else []
        if flaws:
            self.add_text_box(self.detail.move_to(height=self.px(_MESSAGE)), flaws[self.chosen].message)
        else:
            heading = "The file itself stays as it was until you save. Saving it:"
            self.add_text_box(self.body, "\n".join([heading, "", *(f"• {told}" for told in mending.done)]))

    def _rows(self) -> list[tuple[Way, pygame.Rect]]:
        """Ways that are too many to show are behind the last button."""
        px, detail, ways = self.px, self.detail, self._ways
        top = detail.y + px(_MESSAGE + 12)
        fitting = max(2, (detail.bottom - top) // px(_WAY))
        if len(ways) > fitting:
            rest = ways[fitting - 1 :]
            more = Way("Other ways…", ", ".join(way.label for way in rest), lambda _: self._offer(rest))
            ways = [*ways[: fitting - 1], more]
        return [(way, detail.move_to(y=top + n * px(_WAY), height=px(_WAY - 4))) for n, way in enumerate(ways)]

    def _offer(self, ways: list[Way]) -> None:
        choices = [Command(way.label, partial(self._take, way)) for way in ways]
        self.app.push(Dialog(self.app, "Other ways", "Each mend is listed before the file opens.", choices))

    def _take(self, way: Way) -> None:
        def accept(_: str) -> str | None:
            try:
                # The prompt would trim the spaces at the start.
                way.take(prompt.fields[0].get_text())
            except CannotEdit as refusal:
                return str(refusal)
            return None

        self.focus = None
        if way.typed is None:
            way.take("")
            self.app.rebuild()
        else:
            prompt = Prompt(self.app, way.label, way.told, accept, way.typed, longest=len(way.typed) + 300)
            self.app.push(prompt)

    def _undo(self) -> None:
        self._mending.undo()
        self.app.rebuild()

    def _leave_for(self, then: Callable[[], object]) -> None:
        self.app.remove(self)
        then()

    def _give_up_for(self, then: Callable[[], object]) -> None:
        leave = partial(self._leave_for, then)
        if self._mending.done:
            text = "The file has not been changed."
            self.app.push(Dialog(self.app, "Forget these mends?", text, [Command("Forget them", leave, "d")]))
        else:
            leave()

    def layout(self) -> list[Placed]:
        px, mending = self.px, self._mending
        ways = [
            (
                Command(way.label, partial(self._take, way), str(number) if number < 10 else ""),
                pygame.Rect(0, 0, px(_BUTTON), px(BUTTON_HEIGHT)).move_to(midleft=row.midleft),
            )
            for number, (way, row) in enumerate(self._rows(), 1)
        ]
        left = [
            Command("Undo", self._undo, "ctrl+z", enabled=bool(mending.done)),
            Command("Read the file again", partial(self._give_up_for, self._again), "r"),
        ]
        opening = partial(self._leave_for, lambda: self._then(mending.document()))
        right = [Command(f"Open in the {self.place}", opening, "return", primary=True, enabled=not mending.flaws)]
        (_, area), *footer = self.footer(left, right)
        back = Command("Back", partial(self._give_up_for, lambda: None), "escape")
        return [*self.rows(), *ways, (back, area), *footer]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        inset = self.px(_BUTTON + 12)
        for way, row in self._rows():
            write_fitted(
                surface, self.px, way.told, 14, DIM, row.move_to(x=row.x + inset, width=row.width - inset), True
            )
