"""A results table as a grid, laid out like a printed chart: a row for each roll."""

from __future__ import annotations

from functools import partial
from itertools import accumulate

import pygame
from msgspec import structs

from firefight.client.editor.model.paths import Path, value_at, with_value
from firefight.client.editor.model.workbench import Workbench
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, spread
from firefight.client.ui.scene import ARROWS
from firefight.client.ui.style import CARD, DIM, FAINT, GOLD, INK, RESULT_COLOURS, TEXT, WHITE, Metrics
from firefight.client.ui.text import write
from firefight.engine.cards import signed
from firefight.engine.scenario import Scenario
from firefight.engine.tables import Profile
from firefight.engine.words import Result

_KEYS = {"k": Result.K, "f": Result.KF, "m": Result.KMS, "s": Result.S, "space": Result.NONE}
_MORE_KEYS = dict.fromkeys(("-", "0", "delete"), Result.NONE)
_LOWEST, _HIGHEST = -20, 99
_HEADER, _NARROWEST, _WIDEST, _TALLEST = 52, 30, 64, 36


def with_dice(path: Path, scenario: Scenario, dice: int) -> Scenario:
    """The table on other dice, with each result about as likely as it was."""
    old: Profile = value_at(scenario, path)
    new, ends = structs.replace(old, dice=dice), list(accumulate(old.rolls.values()))
    ways = list(new.rolls.values())
    middles = [end - count / 2 for end, count in zip(accumulate(ways), ways, strict=True)]
    rows = [next(row for row, end in enumerate(ends) if end >= middle) for middle in middles]
    results = {column: tuple(cells[row] for row in rows) for column, cells in old.results.items()}
    return with_value(scenario, path, structs.replace(new, results=results))


class Grid:
    def __init__(self, bench: Workbench, path: Path, usual: Scenario) -> None:
        self.path, self.area = path, pygame.Rect()
        self._bench = bench
        self._usual: Profile = value_at(usual, path)
        self._column, self._row = self._profile.first_column, 0
        self._first_shown = self._column

    @property
    def _profile(self) -> Profile:
        profile: Profile = value_at(self._bench.scenario, self.path)
        return profile

    @property
    def cursor(self) -> tuple[int, int]:
        """Its column, and its row from the top. An undo may have taken them off the table."""
        profile = self._profile
        return min(max(self._column, profile.first_column), max(profile.results)), min(
            self._row, len(profile.rolls) - 1
        )

    # Edits

    def _write(self, result: Result) -> None:
        """Fill the cell, and go on to the next."""
        (column, row), profile = self.cursor, self._profile
        self._bench.change("Result", with_value(self._bench.scenario, (*self.path, "results", column, row), result))
        if row + 1 < len(profile.rolls):
            self._column, self._row = column, row + 1
        elif column + 1 in profile.results:
            self._column, self._row = column + 1, 0

    def _span(self, first: int, last: int) -> None:
        """Run the table from one column to another. A new one starts as a copy of its neighbour."""
        profile = self._profile
        ends = profile.first_column, max(profile.results)
        results = {column: profile.results[min(max(column, ends[0]), ends[1])] for column in range(first, last + 1)}
        columns = self._usual.columns if last == max(self._usual.results) else last
        changed = structs.replace(profile, results=results, columns=columns)
        self._bench.change("Columns", with_value(self._bench.scenario, self.path, changed))
        self._column, self._row = last if first == ends[0] else first, 0

    # Input

    def press(self, key: str) -> bool:
        """Whether the key was for the grid."""
        column, row = self.cursor
        if key in ARROWS:
            self._column, self._row = column + ARROWS[key][0], max(0, row + ARROWS[key][1])
        elif key == "backspace":
            self._row = max(0, row - 1)
        elif result := (_KEYS | _MORE_KEYS).get(key.removeprefix("shift+")):
            self._write(result)
        else:
            return False
        return True

    def click(self, px: Metrics, position: tuple[int, int]) -> None:
        for (column, row), area in self.cells(px).items():
            if area.collidepoint(position):
                self._column, self._row = column, row

    def layout(self, px: Metrics) -> list[Placed]:
        first, last = self._profile.first_column, max(self._profile.results)
        span = self._span
        columns = [
            Command(f"Add column {_name(first - 1)}", partial(span, first - 1, last), enabled=first > _LOWEST),
            Command(f"Drop {_name(first)}", partial(span, first + 1, last), enabled=first < self._usual.first_column),
            Command(f"Drop {last}", partial(span, first, last - 1), enabled=last > 1),
            Command(f"Add column {last + 1}", partial(span, first, last + 1), enabled=last < _HIGHEST),
        ]
        results = [
            Command("No effect" if result is Result.NONE else result, partial(self._write, result), key)
            for key, result in _KEYS.items()
        ]
        row = self.area.move_to(height=px(BUTTON_HEIGHT))
        return spread(px, columns, row) + spread(px, results, row.move_to(bottom=self.area.bottom))

    # Drawing

    def _shown(self, px: Metrics) -> range:
        """As many columns as fit, with the cursor's and its neighbours among them."""
        profile, (column, _) = self._profile, self.cursor
        count = min(len(profile.results), max(3, (self.area.width - px(_HEADER)) // px(_NARROWEST)))
        first = min(max(self._first_shown, column + 2 - count), column - 1)
        self._first_shown = max(profile.first_column, min(first, max(profile.results) + 1 - count))
        return range(self._first_shown, self._first_shown + count)

    def cells(self, px: Metrics) -> dict[tuple[int, int], pygame.Rect]:
        shown, rows = self._shown(px), len(self._profile.rolls)
        room = self.area.inflate(0, -2 * px(BUTTON_HEIGHT + GAP))
        width = min(px(_WIDEST), (room.width - px(_HEADER)) // len(shown))
        height = min(px(_TALLEST), room.height // (rows + 2))
        return {
            (column, row): pygame.Rect(room.x + px(_HEADER) + n * width, room.y + (row + 1) * height, width, height)
            for n, column in enumerate(shown)
            for row in range(rows)
        }

    def draw(self, surface: pygame.Surface, px: Metrics) -> None:
        profile, cells, shown = self._profile, self.cells(px), self._shown(px)
        bold, small, rolls = px.font(13, bold=True), px.font(12), list(profile.rolls.items())
        for (column, row), area in cells.items():
            result = profile.results[column][row]
            if result is Result.NONE:
                pygame.draw.rect(surface, CARD, area.inflate(-2, -2))
                write(surface, "–", small, FAINT, center=area.center)
            else:
                pygame.draw.rect(surface, RESULT_COLOURS[result], area.inflate(-2, -2))
                write(surface, result, px.font(12, bold=True), INK, center=area.center)
        for row, (roll, _) in enumerate(rolls):
            area = cells[shown.start, row]
            write(surface, str(roll), bold, midright=(area.x - px(10), area.centery))
        for column in shown:
            top, bottom = cells[column, 0], cells[column, len(rolls) - 1]
            changed = profile.results[column] != self._usual.results.get(column)
            write(surface, _name(column), bold, GOLD if changed else TEXT, center=top.move(0, -top.height).center)
            kill = sum(ways for roll, ways in rolls if profile.result(column, roll) is Result.K) / 36
            write(surface, f"{kill * 100:.0f}", small, DIM, center=bottom.move(0, bottom.height).center)
        write(surface, "Roll", small, DIM, midleft=(self.area.x, top.centery - top.height))
        write(surface, "Kill, %", small, DIM, midleft=(self.area.x, bottom.centery + bottom.height))
        pygame.draw.rect(surface, WHITE, cells[self.cursor].inflate(px(2), px(2)), px(3))


def _name(column: int) -> str:
    return signed(column) if column < 0 else str(column)
