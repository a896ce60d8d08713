"""What playing and replaying share: a map with a cursor, the sight tools, and the panel of cards and log."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from firefight.art import layout
from firefight.board import DIRECTIONS, Board, Hex
from firefight.client.hud.cards import card_height, draw_card, fitting
from firefight.client.hud.frame import Frame
from firefight.client.hud.log import LogPanel
from firefight.client.hud.pointer import Cursor, Drag, Pointer
from firefight.client.hud.roster import ROSTER_WIDTH, RosterPanel
from firefight.client.hud.terrain_key import KEY, TerrainKey
from firefight.client.overlay import plans, sightlines
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.rulebook.scene import Rulebook
from firefight.client.scenes.help import Help
from firefight.client.scenes.map_picture import MapPicture
from firefight.client.ui.commands import Command
from firefight.client.ui.links import Links
from firefight.client.ui.scene import ARROWS, Scene
from firefight.client.ui.style import BAR, PANEL, WHITE
from firefight.engine.cards import Card
from firefight.engine.scenario import Scenario
from firefight.engine.view import View
from firefight.seat import explain
from firefight.seat.reel import Reel
from firefight.seat.roster import RosterRow
from firefight.seat.sight import survey_from

if TYPE_CHECKING:
    from firefight.client.app import App

_DRAG_BEGINS = 7
_LEAST_LOG = 64
_NEAR_EDGE = 0.58


class MapScene(Scene):
    extra_top = 0
    extra_bottom = 0
    names_move = False
    slides = False
    """Set it if nothing but ``draw_map`` and buttons draws on the map, and nothing outside it turns on the camera."""

    def __init__(self, app: App, board: Board, night: bool) -> None:
        super().__init__(app)
        self.pointer = Pointer(app, MapView(board, night, self.names_move), lambda: self.view)
        self.log = LogPanel()
        self._map_picture = MapPicture(app)
        self.roster: RosterPanel | None = None
        self.links = Links()
        self.shading = False
        self.measuring = False
        self.ruler_start: Hex | None = None
        self._followed: object = None
        self._minimap_shown = True
        self._drawn_notes = Annotations()
        self._drawn_zoomed_in = False
        self._cited: list[str] = []
        self._roster_scales = (0.0, 0.0)
        """The map's scale before the roster opened, and just after."""

    @property
    def view(self) -> View:
        """All that may be drawn."""
        raise NotImplementedError

    @property
    def reel(self) -> Reel:
        raise NotImplementedError

    @property
    def scenario(self) -> Scenario:
        """For the rulebook's numbers."""
        raise NotImplementedError

    @property
    def map(self) -> MapView:
        return self.pointer.map

    @property
    def cursor(self) -> Cursor | None:
        return self.pointer.cursor

    @property
    def extra_left(self) -> int:
        return ROSTER_WIDTH if self.roster else 0

    @property
    def frame(self) -> Frame:
        return Frame.of(self.app.area.size, self.px, self.extra_top, self.extra_bottom, self.extra_left)

    def build(self) -> None:
        self.map.camera.resize(self.frame.map)
        self.pointer.drag = None
        self.lay_picture()

    def lay_picture(self) -> None:
        self._map_picture.show_in_play(self.map.terrain, self.scenario.map.picture)

    # Input

    def click(self, cursor: Cursor) -> None:
        """A click, or Enter, on the map."""

    def takes_drag(self, start: Cursor) -> bool:
        """Whether a left drag from here means something other than panning."""
        return False

    def drag_began(self, start: Cursor) -> None: ...

    def drop(self, start: Cursor, end: Cursor | None) -> None: ...

    def cancel(self) -> None:
        """A right click."""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._mouse_moved(event.pos, event.rel)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and (rule := self.links.at(event.pos)):
            self.open_rulebook(rule)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self.pointer.press(self._cursor_at(event.pos), getattr(event, "clicks", 1))
            self.pointer.drag = Drag(event.button, event.pos, self.cursor)
            if self._on_minimap(event.pos):
                self.map.camera.look_at(self.map.minimap_hex(self.frame.minimap, event.pos))
            elif self.roster and (row := self.roster.row_at(event.pos)):
                self.pick_from_roster(row)
            elif self.log.area.collidepoint(event.pos):
                self.log.click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self.pointer.drag and event.button == self.pointer.drag.button:
            drag, self.pointer.drag = self.pointer.drag, None
            if self._pans(drag):
                self.pointer.cursor = self._cursor_at(event.pos)
            self._released(drag)
        elif event.type == pygame.MOUSEWHEEL:
            position = event.pos
            if self.frame.panel.collidepoint(position):
                self.log.scroll(-event.y)
            elif self.roster and self.frame.column.collidepoint(position):
                self.roster.scroll(-3 * event.y)
            else:
                self._scroll_map(event)

    def _scroll_map(self, event: pygame.Event) -> None:
        if event.zoom:
            self.map.camera.zoom(event.zoom, event.pos)
        else:
            self.map.camera.pan(*event.pan)
            self.pointer.cursor = self._cursor_at(event.pos)

    def _mouse_moved(self, position: tuple[int, int], moved: tuple[int, int]) -> None:
        if drag := self.pointer.drag:
            if not drag.moved and Vector2(position).distance_to(drag.start) > self.px(_DRAG_BEGINS):
                drag.moved = True
                if drag.cursor and self._drags_on_map(drag):
                    self.drag_began(drag.cursor)
            if self._on_minimap(drag.start):
                self.map.camera.look_at(self.map.minimap_hex(self.frame.minimap, position), glide=False)
            elif self._pans(drag):
                self._pan(moved)
                return
        self.pointer.cursor = self._cursor_at(position)

    def _pans(self, drag: Drag) -> bool:
        return drag.moved and self.map.camera.viewport.collidepoint(drag.start) and not self._drags_on_map(drag)

    def _pan(self, moved: tuple[int, int]) -> None:
        """The cursor keeps hold of its place on the map, even if the map comes to its end and the mouse goes on."""
        camera, cursor = self.map.camera, self.cursor
        left, top = camera.origin
        camera.pan(*moved)
        if cursor and cursor.position:
            (x, y), (new_left, new_top) = cursor.position, camera.origin
            self.pointer.cursor = replace(cursor, position=(x + new_left - left, y + new_top - top))

    def only_slides(self, event: pygame.Event) -> bool:
        drag = self.pointer.drag
        return self.slides and event.type == pygame.MOUSEMOTION and drag is not None and self._pans(drag)

    def _drags_on_map(self, drag: Drag) -> bool:
        return bool(
            drag.button == pygame.BUTTON_LEFT and drag.cursor and not self.measuring and self.takes_drag(drag.cursor)
        )

    def _released(self, drag: Drag) -> None:
        if drag.cursor and drag.moved and self._drags_on_map(drag):
            self.drop(drag.cursor, self.cursor)
        elif drag.cursor and not drag.moved and drag.button == pygame.BUTTON_LEFT:
            self._act_on(drag.cursor)
        elif not drag.moved and drag.button == pygame.BUTTON_RIGHT:
            self.cancel()

    def _act_on(self, cursor: Cursor) -> None:
        if self.measuring:
            self.ruler_start = cursor.hex
        else:
            self.click(cursor)

    def _on_minimap(self, position: tuple[int, int]) -> bool:
        return self._minimap_shown and self.map.minimap_area(self.frame.minimap).collidepoint(position)

    def _cursor_at(self, position: tuple[int, int]) -> Cursor | None:
        camera = self.map.camera
        hex = None if self.app.buttons.covers(position) else camera.hex_at(position)
        if hex is None:
            return None
        near_edge = camera.at(hex).distance_to(position) > _NEAR_EDGE * camera.scale
        return Cursor(hex, layout.nearest_side(camera.to_world(position)) if near_edge else None, position)

    def press(self, key: str) -> None:
        camera, cursor = self.map.camera, self.cursor
        arrow = ARROWS.get(key.removeprefix("shift+"))
        keys: dict[str, Callable[[], object]] = {
            "+": partial(camera.zoom, 1, camera.at(cursor.hex) if cursor else camera.viewport.center),
            "-": partial(camera.zoom, -1, camera.viewport.center),
            "f1": self.rules_command().run,
            "f2": lambda: self.app.push(Help(self.app)),
            "page up": partial(self.log.scroll, -3),
            "page down": partial(self.log.scroll, 3),
            "k": partial(self.log.pick_earlier_attack, self.reel.lines),
        }
        if arrow and key.startswith("shift+"):
            camera.pan(-arrow[0] * self.px(60), -arrow[1] * self.px(60))
            self._keep_under_mouse()
        elif key == "home":
            camera.fit()
            self._keep_under_mouse()
        elif arrow:
            self._move_cursor(*arrow)
        elif cursor and key in ("1", "2", "3", "4", "5", "6"):
            side = DIRECTIONS[int(key) - 1]
            self.pointer.cursor = Cursor(cursor.hex, None if side is cursor.keyed_side else side)
        elif cursor and key in ("return", "shift+return") and not self.app.buttons.has_key(key):
            self._act_on(cursor)
        elif key in keys:
            keys[key]()
        else:
            super().press(key)

    def _keep_under_mouse(self) -> None:
        """The map has moved, so another hex is under the mouse."""
        if self.cursor and self.cursor.position:
            self.pointer.cursor = self._cursor_at(self.cursor.position)

    def _move_cursor(self, across: int, down: int) -> None:
        board, camera = self.map.board, self.map.camera
        if self.cursor is None:
            self.pointer.point_at(camera.hex_at(camera.viewport.center) or Hex.at(1, 1))
        elif (hex := Hex.at(self.cursor.hex.column + across, self.cursor.hex.row + down)) in board:
            side = self.cursor.keyed_side
            self.pointer.point_at(hex)
            self.pointer.cursor = Cursor(hex, side)

    def topic(self) -> str | None:
        """The rule that the player most likely wants: the last that a card cites, or the newest in the log."""
        return next(reversed(self._cited), None) or next(iter(self.links.rules), None)

    def open_rulebook(self, rule: str | None) -> None:
        self.app.push(Rulebook(self.app, self.scenario, rule))

    def rules_command(self) -> Command:
        return Command("Rules", lambda: self.open_rulebook(self.topic()), "f1")

    def roster_command(self) -> Command:
        return Command("Roster", self._toggle_roster, "f7", chosen=self.roster is not None)

    def _toggle_roster(self) -> None:
        self.roster = None if self.roster else RosterPanel()
        camera, scale = self.map.camera, self.map.camera.target_scale
        camera.resize(self.frame.map)
        if self.roster:
            self._roster_scales = scale, camera.target_scale
        elif scale == self._roster_scales[1]:
            # Each width has its own zoom levels, so the nearest could be one further in each time.
            camera.zoom_to(self._roster_scales[0])

    def pick_from_roster(self, row: RosterRow) -> None:
        if row.hex:
            self.pointer.point_at(row.hex)

    def terrain_command(self) -> Command:
        return Command("Terrain", lambda: self.app.push(TerrainKey(self.app, self.view, self.map.night)), KEY)

    def sight_commands(self) -> list[Command]:
        return [
            Command("Sight", self._toggle_shading, "v", chosen=self.shading),
            Command("Ruler", self._toggle_ruler, "l", chosen=self.measuring),
        ]

    def _toggle_shading(self) -> None:
        self.shading = not self.shading

    def _toggle_ruler(self) -> None:
        self.measuring = not self.measuring
        self.ruler_start = self.cursor.hex if self.cursor else None

    def put_tools_away(self) -> bool:
        """Says whether any was out."""
        was_out = self.shading or self.measuring or self.log.picked is not None
        self.shading = self.measuring = False
        self.log.reset()
        return was_out

    # Time and drawing

    def update(self, seconds: float) -> bool:
        moment = self.reel.current
        if moment is not self._followed and moment and (cue := moment.line.cue) and cue.at:
            self.map.camera.reveal([hex for hex in (*cue.at.hexes, cue.origin) if hex and hex in self.map.board])
        self._followed = moment
        gliding = self.map.camera.update(seconds)
        if gliding:
            self._keep_under_mouse()
        survey = survey_from(self.view, self.cursor.hex) if self.shading and self.cursor else None
        # The minimap comes and goes as the map's edges do.
        reframed = bool(self.pointer.drag) and self._drawn_zoomed_in != self.map.zoomed_in
        unfinished = self._drawn_notes.unfinished or bool(survey and not survey.finished)
        return gliding or reframed or unfinished or moment is not None

    @property
    def sharpening(self) -> bool:
        return self.map.sharpening

    def draw_behind(self, surface: pygame.Surface) -> None:
        self.map.camera.resize(self.frame.map)
        self.draw(surface)

    def draw_slid(self, surface: pygame.Surface) -> pygame.Rect:
        self.map.draw(surface, self.px, self.view, self._drawn_notes, self.reel)
        if self._minimap_shown:
            room = self.frame.minimap
            surface.set_clip(self.map.minimap_area(room))
            self.map.draw_minimap(surface, self.px, self.view, room)
        return self.map.camera.viewport

    def draw_map(self, surface: pygame.Surface, notes: Annotations) -> None:
        view, cursor = self.view, self.cursor
        notes.buttons = [area for _, area in self.app.buttons.placed if area.colliderect(self.frame.map)]
        if cursor:
            notes.pointed_at = cursor.hex
            notes.under.insert(0, lambda canvas: canvas.ring(cursor.hex, WHITE, canvas.weight(0.04)))
            if self.shading:
                notes.under.insert(0, lambda canvas: sightlines.shade_unseen(canvas, view, cursor.hex))
            if self.measuring and (start := self.ruler_start):
                notes.over.append(lambda canvas: sightlines.draw_ruler(canvas, view, start, cursor.hex))
        picked = self.log.picked
        if picked and picked.cue and (origin := picked.cue.origin) and isinstance(target := picked.cue.at, Hex):
            notes.over.append(lambda canvas: plans.draw_line_of_fire(canvas, origin, target, allowed=True))
        self._drawn_notes, self._drawn_zoomed_in = notes, self.map.zoomed_in
        self.map.draw(surface, self.px, view, notes, self.reel)

    def inspection_cards(self) -> list[Card]:
        """What the ruler, the picked attack or the cursor has to say."""
        view, cursor = self.view, self.cursor
        if self.measuring and self.ruler_start and cursor:
            return [explain.ruler_card(view, self.ruler_start, cursor.hex)]
        if self.log.picked:
            return [explain.attack_card(view, self.log.picked)]
        if piece := self.pointer.piece_under(cursor):
            return [explain.piece_card(view, piece)]
        return [explain.hex_card(view, cursor.hex)] if cursor else []

    def draw_panel(self, surface: pygame.Surface, cards: list[Card], top: int) -> None:
        """The last card matters most: those before it, and then the minimap, give way when there is no room."""
        px, frame = self.px, self.frame
        self.links = Links(self.scenario)
        pygame.draw.rect(surface, PANEL, frame.panel)
        pygame.draw.rect(surface, BAR, frame.bottom)
        width, floor = frame.tools.width, frame.references.top - px(4)
        heights = [card_height(px, card, width) + px(6) for card in cards]
        while len(cards) > 1 and top + sum(heights) > floor:
            cards, heights = cards[1:], heights[1:]
        for card, height in zip(cards, heights, strict=True):
            area = pygame.Rect(frame.tools.x, top, width, min(height - px(6), floor - top))
            draw_card(surface, fitting(px, [card], area.size), card, area, self.links)
            top += height
        self._cited = self.links.rules
        self._minimap_shown = self.map.zoomed_in and top + px(_LEAST_LOG) <= frame.minimap.top
        if self._minimap_shown:
            self.map.draw_minimap(surface, px, self.view, frame.minimap)
            floor = frame.minimap.top - px(6)
        room = pygame.Rect(frame.tools.x + px(4), top, width - px(8), floor - top)
        self.log.draw(surface, px, self.view, self.reel.lines, room, self.links)

    @property
    def tumble(self) -> float:
        moment = self.reel.current
        return self.reel.progress if moment and moment.line.cue and moment.line.cue.kind == "die" else 1
