"""The screen: sections along the top, a list at the left, its item's form, and the live board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame.font import Font

from firefight.client.editor.charts.arms import TYPES, WEAPONS
from firefight.client.editor.charts.board import LiveBoard
from firefight.client.editor.charts.club import CLUB
from firefight.client.editor.charts.grid import Grid
from firefight.client.editor.charts.item import Item, Section
from firefight.client.editor.charts.numbers import NUMBERS, RESULTS
from firefight.client.editor.fields import Entry, FieldForm
from firefight.client.editor.model.paths import CannotEdit, Path, value_at
from firefight.client.editor.model.workbench import Workbench
from firefight.client.rulebook.scene import Rulebook
from firefight.client.scenes.page import ListPage
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, flow, right_aligned, spread
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import DIM, GOLD, WARNING, Colour
from firefight.client.ui.text import paragraph_height, printable, write, write_fitted
from firefight.engine.scenario import Scenario

if TYPE_CHECKING:
    from firefight.client.app import App

SECTIONS = (CLUB, NUMBERS, RESULTS, WEAPONS, TYPES)

_ABOUT, _FOOT, _LEAST_ROW, _NARROW = 44, 44, 34, 450
_BUTTON_ROW = BUTTON_HEIGHT + GAP


def _end_of_path(word: str, face: Font, width: int) -> str:
    """A path too long for a line loses its first folders, and not the file's name."""
    endings = [word, *(f"…{word[at:]}" for at, letter in enumerate(word) if at and letter in "/\\")]
    return next((ending for ending in endings if face.size(printable(ending))[0] <= width), endings[-1])


class ChartsPage(FieldForm, ListPage):
    """Changes are counted from the ``usual`` values. A subclass gives the heading and the footer."""

    label_width = 136
    row_height = 34

    def __init__(self, app: App, bench: Workbench, sections: Sequence[Section], usual: Scenario) -> None:
        super().__init__(app)
        self.bench, self.sections, self.section = bench, sections, sections[0]
        self.usual = usual
        self.board = LiveBoard(app)
        self.grid: Grid | None = None
        self._tab, self._page, self._pages = "", 0, 1
        self._tabs_top = 0
        self._listed: tuple[Scenario | None, Section | None, list[Item]] = None, None, []
        self._on_board: tuple[Scenario | None, object] = None, None

    @property
    def heading(self) -> str:
        raise NotImplementedError

    def footer_buttons(self) -> list[Placed]:
        raise NotImplementedError

    # The list

    @property
    def items(self) -> list[Item]:
        scenario, section, items = self._listed
        if scenario is not self.bench.scenario or section is not self.section:
            items = self.section.items(self.bench.scenario, self.usual)
            self._listed = self.bench.scenario, self.section, items
            self.chosen = max(0, min(self.chosen, len(items) - 1))
        return items

    @property
    def item(self) -> Item | None:
        items = self.items
        return items[self.chosen] if items else None

    def labels(self) -> list[str]:
        scenario, usual = self.bench.scenario, self.usual
        marked = self.section is not CLUB
        return [f"• {item.label}" if marked and item.is_changed(scenario, usual) else item.label for item in self.items]

    def choose(self, number: int) -> None:
        if 0 <= number < len(self.items) and number != self.chosen:
            self.turn_to(self.section, number)

    def turn_to(self, section: Section, number: int = 0) -> None:
        self.bench.notify("")
        self.leave_fields()
        self.section, self.chosen, self.focus, self._tab, self._page = section, number, None, "", 0
        self.app.rebuild()

    def _show(self, path: Path) -> None:
        self.turn_to(self.section, next(number for number, item in enumerate(self.items) if path in item.paths))

    def _turn_page(self, tab: str, page: int = 0) -> None:
        self.leave_fields()
        self._tab, self._page = tab, page
        self.app.rebuild()

    # Edits

    def pick(self, entry: Entry, value: Any) -> None:
        self.bench.notify("")
        super().pick(entry, value)
        if not self.problems:
            # The choice may have changed which entries there are.
            self.app.rebuild()

    def _take_back(self) -> None:
        self.read_fields()
        item = self.item
        assert item
        done = "Removed" if item.remove else "Reset"
        try:
            self.bench.commit(f"{done} {item.label}", item.without(self.bench.scenario, self.usual))
        except CannotEdit as refusal:
            self.bench.notify(str(refusal), warning=True)
        else:
            self.bench.notify(f"{done} {item.label}. Undo brings it back.")
        self.app.rebuild()

    def _travel(self, back: bool) -> None:
        self.read_fields()
        if self.bench.document.can_undo if back else self.bench.document.can_redo:
            (self.bench.undo if back else self.bench.redo)()
        self.app.rebuild()

    def history_commands(self) -> list[Command]:
        document = self.bench.document
        return [
            Command("Undo", partial(self._travel, back=True), "ctrl+z", enabled=document.can_undo),
            Command("Redo", partial(self._travel, back=False), "ctrl+y", enabled=document.can_redo),
        ]

    def open_rulebook(self, rule: str | None = None) -> None:
        self.read_fields()
        self.app.push(Rulebook(self.app, self.bench.scenario, rule or (self.item.rule if self.item else None)))

    def close(self) -> None:
        self.leave_fields()

    # Layout

    @property
    def list_area(self) -> pygame.Rect:
        body, rows = self.body, 2 if self.section.add else 1
        return body.move_to(width=min(self.px(190), body.width // 6), height=body.height - rows * self.px(_BUTTON_ROW))

    @property
    def _board_area(self) -> pygame.Rect:
        return self.body.move_to(width=min(self.px(460), self.body.width // 3)).move_to(right=self.body.right)

    @property
    def _is_wide(self) -> bool:
        narrow = self._board_area.x - self.detail.x < self.px(_NARROW)
        return bool(self.item and (self.item.wide or (self.item.wordy and narrow)))

    @property
    def _form(self) -> pygame.Rect:
        if self._is_wide:
            return self.detail
        return self.detail.move_to(width=self._board_area.x - self.px(16) - self.detail.x)

    @property
    def _about_height(self) -> int:
        px, about = self.px, self.item.about if self.item else ""
        if not about:
            return 0
        # A club rule's sentence grows as it is edited, and its form must keep still.
        needed = 0 if self.section is CLUB else paragraph_height(about, px.font(11), self._form.width) + px(2)
        return max(px(_ABOUT), needed)

    def build(self) -> None:
        super().build()
        px, item, form = self.px, self.item, self._form
        self.board.area, self._pages = self._board_area, 1
        if item is None or item.grid is None or self.grid is None or self.grid.path != item.grid:
            self.grid = Grid(self.bench, item.grid, self.usual) if item and item.grid else None
        if item is None:
            return
        top, floor = form.y + self._about_height, form.bottom - px(_FOOT)
        paging = item.entries
        if item.tabs or self.grid:
            height = min(px(_BUTTON_ROW), (floor - top) // 11) * len(item.entries)
            self.place(item.entries, form.move_to(y=top, height=height))
            top, paging = top + height, ()
        if item.tabs:
            self._tab = self._tab if self._tab in item.tabs else next(iter(item.tabs))
            self._tabs_top = top + px(4)
            top, paging = self._tab_buttons()[-1][1].bottom + px(GAP + 4), item.tabs[self._tab]
        if self.grid:
            self.grid.area = form.move_to(y=top, height=floor - top)
        elif pages := paged(paging, max(1, (floor - top) // px(_LEAST_ROW))):
            self._pages, self._page = len(pages), min(self._page, len(pages) - 1)
            self.place(pages[self._page], form.move_to(y=top, height=floor - top))

    def _list_commands(self) -> list[list[Command]]:
        item, add = self.item, self.section.add
        changed = bool(item and (item.remove or item.is_changed(self.bench.scenario, self.usual)))
        removing = item is None or item.remove is not None
        back = Command("Remove" if removing else "Reset", self._take_back, enabled=changed)
        if add is None:
            return [[back]]
        new = Command("New", partial(add, self.app, self.bench, None, self._show), primary=item is None)
        original = item.paths[0] if item else None
        return [
            [new, Command("Copy", partial(add, self.app, self.bench, original, self._show), enabled=bool(item))],
            [back],
        ]

    def _section_buttons(self) -> list[Placed]:
        commands = [
            Command(section.title, partial(self.turn_to, section), chosen=section is self.section)
            for section in self.sections
        ]
        return right_aligned(self.px, commands, self.sheet.right, self.px(11))

    def _tab_buttons(self) -> list[Placed]:
        """A dot marks a tab on which something is set."""
        tabs = self.item.tabs if self.item else {}
        commands = [
            Command(
                f"• {name}" if any(map(self._is_set, entries)) else name,
                partial(self._turn_page, name),
                chosen=name == self._tab,
            )
            for name, entries in tabs.items()
        ]
        return flow(self.px, commands, self._form.move_to(y=self._tabs_top))

    def _page_buttons(self) -> list[Placed]:
        more, form = page_buttons(self._page, self._pages, partial(self._turn_page, self._tab)), self._form
        return right_aligned(self.px, more, form.right, form.bottom - self.px(BUTTON_HEIGHT)) if more else []

    def layout(self) -> list[Placed]:
        px, area = self.px, self.list_area
        self._update_board()
        placed = self.rows()
        for number, commands in enumerate(self._list_commands()):
            row = area.move_to(y=area.bottom + px(GAP + number * _BUTTON_ROW), height=px(BUTTON_HEIGHT))
            placed += spread(px, commands, row)
        placed += self._section_buttons() + self._tab_buttons() + self.entry_buttons() + self._page_buttons()
        placed += self.grid.layout(px) if self.grid else []
        return placed + ([] if self._is_wide else self.board.layout(px)) + self.footer_buttons()

    def _update_board(self) -> None:
        scenario, item, subject = self.bench.scenario, self.item, (self.section.title, self.chosen)
        if self._on_board[0] is scenario and self._on_board[1] == subject:
            return
        unchanged = item.compared_with(scenario, self.usual) if item else scenario
        self.board.show(scenario, unchanged, item.examples(scenario) if item else (), self._on_board[1] != subject)
        self._on_board = scenario, subject

    # Input

    def press(self, key: str) -> None:
        form = self._form
        if key in ("tab", "shift+tab"):
            self.step_focus(1 if key == "tab" else -1, lambda stop: not form.colliderect(stop))
        elif self.typing and key in ("return", "up", "down"):
            self.read_fields()
            if not self.problems:
                self._next_field(-1 if key == "up" else 1)
        elif key == "page up":
            self._turn_page(self._tab, max(0, self._page - 1))
        elif key == "f1":
            self.open_rulebook()
        elif self.typing and (command := self.app.buttons.with_key(key)):
            self.read_fields()
            command.run()
        elif not (self.grid and self.focus is None and self.grid.press(key)):
            super().press(key)

    def _next_field(self, step: int) -> None:
        """Buttons are passed over, so that a second Enter presses nothing."""
        number = next(number for number, field in enumerate(self.fields) if field.is_focused) + step
        if 0 <= number < len(self.fields):
            self._focus_on(number)
        else:
            self.focus = None
            self.app.manager.set_focus_set(None)

    def handle(self, event: pygame.Event) -> None:
        if self.grid and event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.grid.click(self.px, event.pos)
        super().handle(event)

    # Drawing

    def _is_set(self, entry: Entry) -> bool:
        now = entry.value(self.bench.scenario)
        if self.section is CLUB:
            return "when" in entry.path and now is not None and now != ()
        if self.item and (self.item.remove or not self.item.paths):
            return False
        return bool(now != (entry.value(self.usual) if entry.read else value_at(self.usual, entry.path)))

    def label_text(self, entry: Entry) -> str:
        return f"•\xa0{entry.label}" if self._is_set(entry) else entry.label

    def label_colour(self, entry: Entry) -> Colour:
        return GOLD if entry.path not in self.problems and self._is_set(entry) else super().label_colour(entry)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, form, item, sheet = self.px, self._form, self.item, self.sheet
        room = self._section_buttons()[0][1].x - sheet.x - px(12)
        faces = [px.font(size, bold=True) for size in (22, 19, 16, 14)]
        face = next((face for face in faces if face.size(printable(self.heading))[0] <= room), faces[-1])
        write(surface, self.heading, face, width=room, midleft=(sheet.x, px(27)))
        if self.app.scene is not self:
            # Behind a box the buttons are gone, and the labels would stand alone.
            return
        if item is None:
            write_fitted(surface, px, self.section.empty, 16, DIM, form)
        else:
            colour = GOLD if self.section is CLUB else DIM
            write_fitted(surface, px, item.about, 15, colour, form.move_to(height=self._about_height - px(2)))
        self.draw_entries(surface)
        if self.grid:
            self.grid.draw(surface, px)
        if not self._is_wide:
            self.board.draw(surface, px, self.links)
        self._draw_notice(surface)

    def _draw_notice(self, surface: pygame.Surface) -> None:
        px, form, bench, more = self.px, self._form, self.bench, self._page_buttons()
        area = pygame.Rect(form.x, form.bottom - px(_FOOT - 4), form.width, px(_FOOT + 6))
        if more:
            area.width = more[0][1].x - px(GAP) - form.x
        errors = bench.document.errors
        if self.complaint or bench.notice:
            colour = WARNING if self.complaint or bench.notice_is_warning else DIM
            words = (self.complaint or bench.notice).split(" ")
            notice = " ".join(_end_of_path(word, px.font(14), area.width) for word in words)
            write_fitted(surface, px, notice, 14, colour, area, middle=True)
        elif errors:
            write_fitted(surface, px, errors[0].message, 14, WARNING, area, middle=True)
        elif self.section is CLUB and self.item:
            text = "Every row that is set must hold. Within a row, any of the choices will do."
            write_fitted(surface, px, text, 13, DIM, area, middle=True)
