"""The editor's screen: it joins the parts, and turns the mouse and the keys into strokes of the tool in hand."""

from __future__ import annotations

import pathlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.art.patch import pixels_of
from firefight.board import DIRECTIONS, Direction
from firefight.client.course.authoring import teach_from
from firefight.client.editor import marks, sheets, trials
from firefight.client.editor.cards import cards_of
from firefight.client.editor.charts.battle import BattleCharts
from firefight.client.editor.choosing_rules import choose_ruleset
from firefight.client.editor.filing import Filing
from firefight.client.editor.model import ground
from firefight.client.editor.model.document import Document
from firefight.client.editor.model.paths import CannotEdit
from firefight.client.editor.model.records import in_step
from firefight.client.editor.model.restart import can_restart
from firefight.client.editor.model.survey import picture_of
from firefight.client.editor.model.workbench import Workbench
from firefight.client.editor.panel import Panel
from firefight.client.editor.picturing import Picturing
from firefight.client.editor.remapping import Remapping
from firefight.client.editor.repaint import repainted
from firefight.client.editor.restarting import offer_restart
from firefight.client.editor.tools.tool import Spot, Stroke, Tool
from firefight.client.editor.tools.trays import Toolbox
from firefight.client.editor.tools.units import UnitTool
from firefight.client.editor.varying import set_ups_command
from firefight.client.editor.victory_sheets import open_victory
from firefight.client.hud.mapscene import MapScene
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import toward
from firefight.client.overlay.mapview import Annotations
from firefight.client.scenes.help import Help
from firefight.client.scenes.preferences import Preferences
from firefight.client.scenes.printing import offer_print
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.links import Links
from firefight.client.ui.style import GOLD
from firefight.engine.cards import Card
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.variants import laid_out
from firefight.engine.view import View
from firefight.engine.words import Side, count_of
from firefight.files.pictures import SUFFIXES
from firefight.seat.reel import Reel

if TYPE_CHECKING:
    from firefight.client.app import App

_CTRL_KEYS = (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LMETA, pygame.K_RMETA)
_SCROLL_RIM = 12
_SCROLL_SPEED = 500
_MOST_HEXES_PAINTED_LIVE = 600
"""The painter works out a whole map's curves afresh, so on a larger map a stroke is sketched until it ends."""


def _push(forward: bool, back: bool) -> int:
    if forward == back:
        return 0
    return 1 if forward else -1


class Editor(MapScene):
    is_home = True

    def __init__(self, app: App, document: Document) -> None:
        self._shown, self._view = document.scenario, picture_of(document.scenario)
        super().__init__(app, self._view.board, self._shown.options.night is not Darkness.OFF)
        self.bench = Workbench(document, self._drop_stroke)
        self.toolbox = Toolbox(app, self.bench, lambda hex: self.map.camera.reveal([hex]), self._tool_taken)
        self.filing = Filing(app, self.bench, self._fit_view)
        self._remapping = Remapping(app, self.bench, self._fit_view)
        self._picturing = Picturing(app, self.bench, self._fit_view)
        self._panel = Panel(self.bench, self.toolbox)
        self.stroke: Stroke | None = None
        self._unpainted: tuple[Tool, Stroke] | None = None
        """A finished stroke, which is still sketched until the map has been painted."""

        self.map.camera.resize(self.frame.map)
        self._minimap_shown = False
        self._reel = Reel()
        self._previewed = 0
        self._errors_visited = 0
        self._pointer = (0, 0)
        self._last_spot: Spot | None = None

    @property
    def scenario(self) -> Scenario:
        """The scenario as it is shown, with the stroke that is being made."""
        return self._shown

    @property
    def view(self) -> View:
        return self._view

    @property
    def reel(self) -> Reel:
        return self._reel

    def build(self) -> None:
        super().build()
        self._drop_stroke()

    def lay_picture(self) -> None:
        self.map.terrain.lay(self._picturing.underlay)

    def close(self) -> None:
        self.bench.draft.release()

    def _fit_view(self) -> None:
        self.map.camera.fit()

    def _tool_taken(self) -> None:
        self._drop_stroke()
        self.measuring, self._last_spot = False, None

    def _show(self, scenario: Scenario) -> None:
        if scenario is not self._shown:
            self._shown, self._view = scenario, picture_of(scenario)
            self.pointer.map = repainted(self.map, self._view.board, scenario.options.night is not Darkness.OFF)
            if self.cursor and self.cursor.hex not in self._view.board:
                self.pointer.cursor = None
            if self.ruler_start and self.ruler_start not in self._view.board:
                self.ruler_start = None
            if self._last_spot and self._last_spot.hex not in self._view.board:
                self._last_spot = None

    # Strokes

    def spot(self, cursor: Cursor) -> Spot:
        if cursor.position:
            point = self.map.camera.to_world(cursor.position)
            return Spot(cursor.hex, layout.nearest_side(point), cursor.side is not None, point)
        x, y = Vector2(layout.centre(cursor.hex)) + (toward(cursor.side) * 0.8 if cursor.side else Vector2())
        return Spot(cursor.hex, cursor.side or Direction.N, cursor.side is not None, (x, y))

    @property
    def _ctrl_held(self) -> bool:
        return not self.app.held.isdisjoint(_CTRL_KEYS)

    def _begin(self, cursor: Cursor, erasing: bool) -> None:
        shift, piece = self.app.shift_held, self.pointer.piece_under(cursor)
        start = [self._last_spot] if shift and self.toolbox.tool.joins and self._last_spot else []
        unit = piece.unit.id if piece and piece.unit else None
        self.stroke, self._previewed = Stroke([*start, self.spot(cursor)], erasing, shift, unit, self._ctrl_held), 0
        self.bench.notify("")

    @property
    def sketching(self) -> bool:
        board = self._view.board
        return self.toolbox.tool.changes_map and board.columns * board.rows > _MOST_HEXES_PAINTED_LIVE

    def _preview(self, stroke: Stroke) -> None:
        self._previewed = len(stroke.spots)
        try:
            scenario, _ = in_step(self.bench.scenario, self.toolbox.tool.apply(self.bench.scenario, stroke))
        except CannotEdit:
            scenario = self.bench.scenario
        if scenario != self._shown:
            self._show(scenario)

    def _end(self) -> None:
        stroke, tool, before = self.stroke, self.toolbox.tool, self.bench.scenario
        if stroke is None:
            return
        try:
            scenario = tool.apply(before, stroke)
            label = f"Erase {tool.label.lower()}" if stroke.erasing else tool.label
            self.bench.commit(label, self._shown if scenario == self._shown else scenario)
        except CannotEdit as refusal:
            self._drop_stroke()
            self.bench.notify(str(refusal), warning=True)
        else:
            self._drop_stroke()
            self._last_spot = stroke.spots[-1]
            self._unpainted = (tool, stroke) if self.sketching else None
            tool.finished(before, self.bench.scenario, stroke)

    def _drop_stroke(self) -> None:
        self.stroke = self._unpainted = None
        self._show(self.bench.scenario)

    def click(self, cursor: Cursor) -> None:
        self._dab(cursor, self.toolbox.eraser_out)

    def cancel(self) -> None:
        if self.measuring:
            self.measuring = False
        elif self.cursor:
            self._dab(self.cursor, erasing=True)

    def _dab(self, cursor: Cursor, erasing: bool) -> None:
        self._drop_stroke()
        self._begin(cursor, erasing)
        self._end()

    def handle(self, event: pygame.Event) -> None:
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.DROPFILE and event.file.lower().endswith(SUFFIXES):
            self._picturing.load(pathlib.Path(event.file))
        elif event.type == pygame.DROPFILE:
            self.filing.open(pathlib.Path(event.file))
        elif event.type == pygame.MOUSEWHEEL and self.frame.panel.collidepoint(event.pos):
            if event.notched:
                self.toolbox.take_next(-event.y)
        elif event.type == pygame.MOUSEBUTTONUP and left and self.stroke:
            self._end()
        elif event.type == pygame.MOUSEBUTTONDOWN and left and not self.measuring and self._cursor_at(event.pos):
            self._drop_stroke()
            self.pointer.cursor, self._pointer = self._cursor_at(event.pos), event.pos
            assert self.cursor
            self._begin(self.cursor, self.toolbox.eraser_out)
        elif event.type == pygame.MOUSEBUTTONDOWN and left and self._begins_beside_map(event.pos):
            self._pointer, self.stroke = event.pos, Stroke([], ctrl=self._ctrl_held, beside_map=True)
            self._follow(self.stroke)
        else:
            super().handle(event)
            if event.type == pygame.MOUSEMOTION and self.stroke:
                self._pointer = event.pos
                self._follow(self.stroke)

    def _begins_beside_map(self, position: tuple[int, int]) -> bool:
        busy = self.measuring or self.toolbox.eraser_out
        return self.toolbox.tool.starts_beside_map and not busy and self.frame.map.collidepoint(position)

    def _follow(self, stroke: Stroke) -> None:
        """Beyond the map a stroke keeps to its edge, so that a river or a road can be run off it."""
        camera, board = self.map.camera, self._view.board
        left, top, width, height = layout.extent(board)
        x, y = camera.to_world(pygame.Rect(self._pointer, (1, 1)).clamp(camera.viewport).topleft)
        point = min(max(x, left), left + width), min(max(y, top), top + height)
        hex = ground.nearest_on(board, layout.hex_at(point))
        stroke.spots.append(Spot(hex, layout.nearest_side(point), False, point))

    def _scroll_after_pointer(self, stroke: Stroke, seconds: float) -> bool:
        """Scroll while a stroke presses against the edge of the view, and return whether the map moved."""
        camera = self.map.camera
        inner, sheet = (
            camera.viewport.inflate(-_SCROLL_RIM, -_SCROLL_RIM),
            pixels_of(layout.extent(camera.board), camera.scale),
        )
        (x, y), view = self._pointer, camera.view
        across = _push(x < inner.left and sheet.left < view.left, x > inner.right and sheet.right > view.right)
        down = _push(y < inner.top and sheet.top < view.top, y > inner.bottom and sheet.bottom > view.bottom)
        if (across or down) and len(stroke.spots) > 1:
            camera.pan(across * self.px(_SCROLL_SPEED) * seconds, down * self.px(_SCROLL_SPEED) * seconds)
            self._follow(stroke)
            return True
        return False

    def press(self, key: str) -> None:
        toolbox, tool = self.toolbox, self.toolbox.tool
        shortcuts: dict[str, Callable[[], None]] = {
            "ctrl+a": toolbox.select_all,
            "ctrl+c": partial(toolbox.copy, cut=False),
            "ctrl+x": partial(toolbox.copy, cut=True),
            "ctrl+v": toolbox.clipboard.paste,
            "ctrl+p": self._print,
            "p": self._picturing.open,
            "[": partial(self._picturing.strengthen, -1),
            "]": partial(self._picturing.strengthen, 1),
            "f2": self.open_help,
        }
        if self.stroke:
            if key == "escape":
                self._drop_stroke()
        elif key in ("tab", "shift+tab"):
            self.toolbox.take_next(1 if key == "tab" else -1)
        elif key.endswith(("delete", "backspace")) and self.cursor and not self.app.buttons.has_key(key):
            self._dab(self.cursor, erasing=True)
        elif key in ("1", "2", "3", "4", "5", "6") and isinstance(tool, UnitTool):
            tool.face(DIRECTIONS[int(key) - 1])
        elif key == "escape" and (self.put_tools_away() or self.toolbox.eraser_out):
            self.toolbox.eraser_out = False
        elif key == "ctrl+return" and self.cursor:
            self.click(self.cursor)
        elif key in shortcuts:
            shortcuts[key]()
        else:
            super().press("ctrl+y" if key == "ctrl+shift+z" else key)

    # Buttons

    def layout(self) -> list[Placed]:
        bench, document, remapping = self.bench, self.bench.document, self._remapping
        errors = count_of(len(document.errors), "error") if document.errors else "No errors"
        actions = [
            Command("Menu", self._open_menu, "escape"),
            Command("Save", self.filing.save, "ctrl+s"),
            Command("Undo", bench.undo, "ctrl+z", enabled=document.can_undo),
            Command("Redo", bench.redo, "ctrl+y", enabled=document.can_redo),
            Command("Erase", self.toolbox.toggle_eraser, "e", chosen=self.toolbox.eraser_out),
            *self.sight_commands(),
            Command("Battle", partial(sheets.open_battle, self.app, bench), "f3"),
            Command("Charts", lambda: self.app.push(BattleCharts(self.app, bench)), "f9"),
            Command(errors, self._visit_error, "f4", enabled=bool(document.errors)),
            Command("Test play", partial(self._try, trials.test_play), "f5", primary=True),
            Command("Balance", partial(self._try, lambda app, _: trials.check_balance(app, document.scenario)), "f6"),
        ]
        new_map = [Command("Generate a map", remapping.generate, "a"), Command("Map size", remapping.ask_size)]
        set_ups = set_ups_command(self.app, bench)
        under_tools = {
            "Ground": [new_map, *self._picturing.rows()],
            "Lines": self._picturing.rows(),
            "Victory": [[Command("Points, levels, breaking off", partial(open_victory, self.app, bench), "d")]],
            "Support": [[Command("Add a battery", self.toolbox.ask_for_battery, "a"), set_ups]],
            "Units": [[set_ups]],
        }
        return self._panel.layout(self.px, self.frame, actions, under_tools.get(self.toolbox.tray, []))

    def _open_menu(self) -> None:
        app, filing, path = self.app, self.filing, self.bench.document.own_path
        choices = [
            Command("Resume", lambda: None, "escape", primary=True),
            Command("New", filing.start_afresh, "n"),
            Command("Open", filing.choose_file, "o"),
            Command("Save as", filing.save_as, "a"),
            Command("Print", self._print, "p"),
            Command("Teach this", partial(self._try, lambda app, shown: teach_from(app, laid_out(shown))), "t"),
            Command("Ruleset", partial(choose_ruleset, app, self.bench), "u"),
            Command("Map size", self._remapping.ask_size, "m"),
            Command("Generate a map", self._remapping.generate, "g"),
            Command("Keys and help", self.open_help, "f2"),
            Command("Settings", lambda: app.push(Preferences(app)), "s"),
            Command("Leave", partial(filing.once_safe, self._leave), "q"),
        ]
        if can_restart(self.scenario):
            choices.insert(-1, Command("Restart at turn 1", partial(offer_restart, app, self.bench), "r"))
        text = f"The file is {path}." if path else "This battle has no file of its own yet."
        app.push(Dialog(app, self.scenario.name, text, choices))

    def _leave(self) -> None:
        self.bench.draft.discard()
        self.app.remove(self)

    def _visit_error(self, preface: str = "") -> None:
        errors = self.bench.document.errors
        number = self._errors_visited % len(errors)
        self._errors_visited = number + 1
        if errors[number].places:
            self.pointer.point_at(errors[number].places[0].hexes[0])
        self.bench.notify(f"{preface}{number + 1} of {len(errors)}: {errors[number].message}", warning=True)

    def _try(self, trial: Callable[[App, Scenario], None]) -> None:
        if self.bench.document.errors:
            self._visit_error("Mend this first. ")
        elif idle := [side.label for side in Side if not self.scenario.force(side).in_action]:
            self.bench.notify(f"Give the {' and the '.join(idle)} some units first.", warning=True)
        else:
            trial(self.app, self.scenario)

    def _print(self) -> None:
        if self.bench.document.errors:
            self._visit_error("Mend this first. ")
        else:
            offer_print(self.app, self.bench.document.scenario)

    def open_help(self) -> None:
        page = Help(self.app)
        page.chosen = page.labels().index("Editor")
        self.app.push(page)

    # Time and drawing

    def update(self, seconds: float) -> bool:
        self.lay_picture()
        if self.stroke is None:
            self.filing.watch_disk()
            return super().update(seconds)
        scrolling = self._scroll_after_pointer(self.stroke, seconds)
        if self._previewed < len(self.stroke.spots) and not self.sketching:
            self._preview(self.stroke)
        return super().update(seconds) or scrolling

    def draw(self, surface: pygame.Surface) -> None:
        px, frame, camera = self.px, self.frame, self.map.camera
        # The window may have changed while a box was over this screen.
        camera.resize(frame.map)
        self.draw_map(surface, self._notes())
        if not self.map.sharpening:
            self._unpainted = None
        self.links = Links()
        self._panel.draw_bars(surface, px, frame, self.measuring, self.links)
        # Behind a box the tools are gone, and what hangs from them goes too.
        if self.app.scene is self:
            cards, floor = self._cards(), frame.panel.bottom
            zoomed_in = not camera.view.contains(pixels_of(layout.extent(camera.board), camera.scale))
            self._minimap_shown = zoomed_in and self._panel.minimap_fits(px, frame, cards)
            if self._minimap_shown:
                self.map.draw_minimap(surface, px, self._view, frame.minimap)
                floor = frame.minimap.top
            self._panel.draw_cards(surface, px, frame, cards, floor - px(4), self.links)

    def draw_over_widgets(self, surface: pygame.Surface) -> None:
        self._panel.draw_icons(surface, self.px)

    def _cards(self) -> list[Card]:
        if self.measuring:
            return self.inspection_cards()
        at, in_hand = self.cursor.hex if self.cursor else None, self.toolbox.tool.card(self._shown, self._view)
        return cards_of(self.bench.document, at, in_hand, self.inspection_cards(), tray=self.toolbox.tray)

    def _notes(self) -> Annotations:
        tool, stroke, unpainted = self.toolbox.tool, self.stroke, self._unpainted
        notes = marks.notes_of(self._shown, self._view, self.bench.document.errors, self.toolbox.tray == "Support")
        notes.under.append(tool.mark)
        if stroke and self.sketching:
            notes.under.append(partial(tool.sketch, stroke=stroke))
        if unpainted:
            notes.under.append(
                lambda canvas: unpainted[0].sketch(canvas, unpainted[1]) if self.map.sharpening else None
            )
        if self.cursor and not self.measuring:
            spot = self.spot(self.cursor)
            hover = Stroke([spot], self.toolbox.eraser_out, pressed=False)
            notes.under.append(partial(tool.draw, spot=spot, stroke=stroke or hover))
        if self.toolbox.tray == "Units":
            units = filter(None, map(self._view.units.get, self.bench.selected))
            pieces, shown = self.map.pieces(self._view), {unit.carrier or unit.id for unit in units}
            notes.halos = {piece: (GOLD, 3) for piece in pieces if piece.unit and piece.unit.id in shown}
        return notes
