"""The live board: one shot or move, with a change to the rules and without it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from math import ceil
from typing import TYPE_CHECKING, Any

import pygame

from firefight.client.course.framing import close_in
from firefight.client.editor.charts.arms import type_choices
from firefight.client.hud.cards import card_height, draw_card, fitting
from firefight.client.kinds import label_of
from firefight.client.map.camera import Camera
from firefight.client.overlay import plans
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations, MapView
from firefight.client.ui.commands import BUTTON_HEIGHT, GAP, Command, Placed, button_width, spread
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.links import Links
from firefight.client.ui.style import BAR, DIM, GOLD, TEXT, Metrics
from firefight.client.ui.text import write
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.view import View
from firefight.engine.words import Side, count_of
from firefight.seat.examples.choosing import BRIDGE, MOST_TRIED, MOVE, SHOT, telling
from firefight.seat.examples.example import LONGEST_RANGE, Example, Outcome, outcome_of
from firefight.seat.reel import Reel

if TYPE_CHECKING:
    from firefight.client.app import App

_SHELTERS = ("clear", "woods", "town", "improved", "defilade", "hill")
_GOING = ("clear", "woods", "town", "road", "trail", "hill", "stream")
_ROW = BUTTON_HEIGHT + GAP


def _squeezed(px: Metrics, commands: list[Command], row: pygame.Rect) -> list[Placed]:
    """Buttons too wide for the row all give up the same margin, so that long captions stay whole."""
    widths = [button_width(px, command) for command in commands]
    excess = sum(widths) + px(2) * (len(widths) - 1) - row.width
    if excess <= 0:
        return spread(px, commands, row)
    placed, x = [], row.x
    for command, width in zip(commands, widths, strict=True):
        placed.append((command, row.move_to(x=x, width=max(px(10), width - ceil(excess / len(widths))))))
        x = placed[-1][1].right + px(2)
    return placed


class LiveBoard:
    """It picks an example that shows the change, until the player sets one up."""

    def __init__(self, app: App) -> None:
        self.area = pygame.Rect()
        self.example = SHOT
        self.outcomes: list[Outcome] = []
        """With the change, and then without it unless there is no change."""

        self._app = app
        self._rules: list[Scenario] = []
        self._likely: list[Example] = []
        self._own_choice = False
        self._renderer: MapView | None = None
        self._night = False
        self._picture: pygame.Surface | None = None

    def show(self, changed: Scenario, unchanged: Scenario, likely: Iterable[Example], afresh: bool) -> None:
        """``afresh`` forgets the example, since the subject has changed."""
        # The latest edit is shown if it can be, and otherwise the change as a whole.
        latest = [] if afresh else self._rules[:1]
        self._rules = [changed] if changed == unchanged else [changed, unchanged]
        self._likely = list(islice(likely, MOST_TRIED))
        self._own_choice = self._own_choice and not afresh
        if self._own_choice:
            self._take(self.example)
        else:
            # The example stays while it serves, so that the board does not jump about.
            kept = [self.example] if self.example in self._likely and not afresh else []
            self._take(telling(chain(kept, self._likely), changed, *latest, unchanged))

    def _take(self, example: Example) -> None:
        self.example, self._picture = example, None
        self.outcomes = [outcome_of(example, rules) for rules in self._rules]

    def _set(self, example: Example) -> None:
        self._own_choice = True
        self._take(example)

    def _change(self, **parts: Any) -> None:
        self._set(replace(self.example, **parts))

    def _pick_for_me(self) -> None:
        self.show(self._rules[0], self._rules[-1], self._likely, afresh=True)

    # Buttons

    def _with_type(self, part: str, name: str) -> None:
        changes: dict[str, Any] = {part: replace(getattr(self.example, part), type=name)}
        if part == "actor":
            changes |= {"weapon": None, "side": next(filter(self._rules[0].unit_types[name].serves, Side))}
        self._change(**changes)

    def _type_button(self, part: str, title: str, prefix: str = "") -> Command:
        now, types = getattr(self.example, part).type, self._rules[0].unit_types
        choices = [
            Command(label, partial(self._with_type, part, name), chosen=name == now)
            for name, label in type_choices(self._rules[0]).items()
        ]
        short = types[now].short if now in types else ""
        return Command(f"{prefix}{short or now}", lambda: self._app.push(Dialog(self._app, title, "", choices)))

    def _ground_button(self, part: str, grounds: tuple[str, ...]) -> Command:
        piece = getattr(self.example, part)
        following = grounds[(grounds.index(piece.ground) + 1) % len(grounds) if piece.ground in grounds else 0]
        return Command(label_of(piece.ground), partial(self._change, **{part: replace(piece, ground=following)}))

    def _controls(self) -> list[Command]:
        example = self.example
        if example.deed == "bridge":
            return []
        turn = partial(self._change, turned=not example.turned)
        night = Command("Night", partial(self._change, night=not example.night), chosen=example.night)
        if example.deed == "move":
            pivot = Command("Pivot first", turn, chosen=example.turned)
            return [self._type_button("actor", "The mover"), self._ground_button("actor", _GOING), pivot, night]
        far = example.distance
        return [
            self._type_button("actor", "The firer"),
            self._type_button("target", "The target", "at "),
            self._ground_button("target", _SHELTERS),
            Command("−", partial(self._change, distance=far - 1), enabled=far > 1),
            Command("+", partial(self._change, distance=far + 1), enabled=far < LONGEST_RANGE),
            Command("Flank", turn, chosen=example.turned),
            night,
        ]

    def layout(self, px: Metrics) -> list[Placed]:
        deeds = [
            Command(usual.deed.capitalize(), partial(self._set, usual), chosen=usual.deed == self.example.deed)
            for usual in (SHOT, MOVE, BRIDGE)
        ]
        deeds.append(Command("Show change", self._pick_for_me, enabled=self._own_choice))
        row, controls = self.area.move_to(height=px(BUTTON_HEIGHT)), self._controls()
        below = _squeezed(px, controls, row.move_to(y=self._map(px).bottom + px(GAP))) if controls else []
        return spread(px, deeds, row) + below

    # Drawing

    def _map(self, px: Metrics) -> pygame.Rect:
        """In a low window it gives way to the cards."""
        share = 3 if self.area.height > px(400) else 4
        return self.area.move_to(y=self.area.y + px(_ROW), height=self.area.height // share)

    def draw(self, surface: pygame.Surface, px: Metrics, links: Links) -> None:
        room, view = self._map(px), self.outcomes[0].view
        if view is None:
            surface.fill(BAR, room)
        else:
            if self._picture is None or self._picture.size != room.size:
                self._picture = self._paint(px, view, room.size)
            surface.blit(self._picture, room)
        top, count = room.bottom + px(GAP + _ROW), len(self.outcomes)
        width = (self.area.width - px(GAP) * (count - 1)) // count
        differs = self.outcomes[0].card != self.outcomes[-1].card
        headings = ["With the change", "Without it"] if count > 1 else ["As the rules stand"]
        if count > 1 and not differs:
            headings[1] = "Without: the same"
        y = top + px.font(14, bold=True).get_height() + px(2)
        card_px = fitting(px, [outcome.card for outcome in self.outcomes], (width, self.area.bottom - y))
        for number, (heading, outcome) in enumerate(zip(headings, self.outcomes, strict=True)):
            left = self.area.x + number * (width + px(GAP))
            colour = GOLD if differs and not number else TEXT if differs else DIM
            write(surface, heading, px.font(14, bold=True), colour, width=width, topleft=(left, top))
            height = min(card_height(card_px, outcome.card, width), self.area.bottom - y)
            draw_card(surface, card_px, outcome.card, pygame.Rect(left, y, width, height), links)

    def _paint(self, px: Metrics, view: View, size: tuple[int, int]) -> pygame.Surface:
        picture, night, renderer = pygame.Surface(size), view.options.night is not Darkness.OFF, self._renderer
        if not renderer or (renderer.camera.board, renderer.camera.viewport.size, self._night) != (
            view.board,
            size,
            night,
        ):
            renderer = self._renderer = MapView(view.board, night)
            renderer.camera, self._night = Camera(view.board, picture.get_rect()), night
            close_in(renderer.camera, px, self.example.row)
            renderer.terrain.finish(renderer.camera)
        marks = Annotations([self._draw_order], [self._draw_labels])
        renderer.draw(
            picture, Metrics(round(min(px.scale, max(0.6, renderer.camera.scale / 17)), 1)), view, marks, Reel()
        )
        return picture

    def _draw_order(self, canvas: Canvas) -> None:
        example, outcome = self.example, self.outcomes[0]
        if example.deed == "shot":
            plans.draw_line_of_fire(canvas, example.row[0], example.row[-1], outcome.allowed)
        elif example.deed == "bridge":
            canvas.ring(example.crossing, GOLD, canvas.weight(0.12))
        elif outcome.path:
            plans.draw_path(canvas, example.row[0], outcome.path, GOLD)

    def _draw_labels(self, canvas: Canvas) -> None:
        example, area = self.example, canvas.camera.viewport
        if example.deed == "shot":
            canvas.chip(count_of(example.distance, "hex"), pygame.Vector2(area.centerx, area.y + canvas.px(16)), 13)
        elif (other := self.outcomes[-1].path) and other != self.outcomes[0].path:
            canvas.ring(other[-1].hex, BAR, canvas.weight(0.1))
            canvas.chip("without", canvas.at(other[-1].hex) + pygame.Vector2(0, canvas.radius * 1.5), 12)
