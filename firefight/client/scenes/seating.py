"""The question that starts a battle: one screen, a screen each, or against the computer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame

from firefight.ai import DEFAULT_LEVEL, LEVELS
from firefight.client.scenes.lineup import Lineup
from firefight.client.ui.commands import Command, Placed, flow, right_aligned
from firefight.client.ui.dialog import Box
from firefight.client.ui.style import CARD, DIM
from firefight.client.ui.text import write, write_fitted
from firefight.engine.scenario import Hidden
from firefight.engine.words import Side
from firefight.seat.summary import HIDDEN_EXPLAINED, HIDDEN_NAMES

if TYPE_CHECKING:
    from firefight.client.app import App

_CARD_HEIGHT = 96
_HIDING = {Hidden.OPEN: "Open counters", Hidden.FACE_DOWN: "Face down", Hidden.BLIND: "Blind"}
_COMPUTER_SIDES = {(Side.USSR,): "You play US", (Side.US,): "You play USSR", tuple(Side): "Watch"}


class Way(Enum):
    ONE_SCREEN = "One screen"
    COMPUTER = "Against the computer"
    SCREEN_EACH = "A screen each"


@dataclass(frozen=True)
class Seats:
    way: Way
    hidden: Hidden
    computers: dict[Side, str] = field(default_factory=dict)
    members: dict[Side, str] = field(default_factory=dict)
    """The players' entries on the roster, for the club ladder."""

    guests: dict[Side, str] = field(default_factory=dict)
    """Names that were typed, and are not on the roster."""


class _Offer(NamedTuple):
    way: Way
    text: str
    switches: list[Command]
    levels: Sequence[Command] = ()


class SeatingBox(Box):
    """``hidden`` is the battle's own setting. On one screen it gives way to ``shared``, unless that is None."""

    def __init__(
        self,
        app: App,
        hidden: Hidden,
        shared: Hidden | None,
        start: Callable[[Seats], None],
        usual: Way,
        typed: Mapping[Side, str] | None = None,
        staging: bool = False,
        varies: bool = False,
        computers: Mapping[Side, str] | None = None,
    ) -> None:
        """``varies`` says that ``hidden`` is the most that any of a campaign's battles hides."""
        super().__init__(app, "How will you play?")
        self._hidden, self._start, self._given = hidden, start, usual
        self._shared, self._varies = shared, varies
        self._lineup, self._staging = Lineup(app, typed or {}), staging
        computers = computers or {Side.USSR: DEFAULT_LEVEL}
        self._sides = tuple(side for side in Side if side in computers)
        self._level = computers[self._sides[0]]
        self._room = pygame.Rect()

    @property
    def _usual(self) -> Way:
        """Two players who have been chosen mean to play each other."""
        both = len(self._lineup.members) == len(Side)
        return Way.ONE_SCREEN if both and self._given is Way.COMPUTER else self._given

    def _switches(self, name: str, labels: Mapping[Any, str]) -> list[Command]:
        return [
            Command(label, partial(setattr, self, name, value), chosen=value == getattr(self, name))
            for value, label in labels.items()
        ]

    def _offers(self) -> list[_Offer]:
        hiding = self._switches("_shared", _HIDING) if self._shared else []
        levels = self._switches("_level", {level: level.capitalize() for level in LEVELS})
        own = "Some battles hide units." if self._varies else f"{HIDDEN_NAMES[self._hidden]}."
        return [
            _Offer(Way.ONE_SCREEN, HIDDEN_EXPLAINED[self._shared or self._hidden], hiding),
            _Offer(
                Way.COMPUTER,
                f"It sees only what its side may know. Elite is the strongest. {own}",
                self._switches("_sides", _COMPUTER_SIDES),
                levels,
            ),
            _Offer(
                Way.SCREEN_EACH,
                f"Each player opens a link on a phone or in a browser, with nothing to install. {own}",
                [],
            ),
        ]

    def _answer(self, way: Way) -> None:
        hidden = self._shared if way is Way.ONE_SCREEN and self._shared else self._hidden
        computers = dict.fromkeys(self._sides, self._level) if way is Way.COMPUTER else {}
        self._start(Seats(way, hidden, computers, self._lineup.against(computers), self._lineup.guests))

    def build(self) -> None:
        super().build()
        self._room = self.centre_box(self.content_width(820), self.px(len(Way) * _CARD_HEIGHT + 58))

    def _card(self, number: int) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
        """A card, its main button, and the room beside that."""
        px = self.px
        card = self._room.move_to(y=self._room.y + number * px(_CARD_HEIGHT), height=px(_CARD_HEIGHT - 8))
        inner = card.inflate(-px(20), -px(16))
        beside = inner.move_to(x=inner.x + px(244), width=inner.width - px(244))
        return card, inner.move_to(width=px(230)), beside

    def layout(self) -> list[Placed]:
        px, placed = self.px, []
        for number, offer in enumerate(self._offers()):
            _, button, beside = self._card(number)
            answer = Command(offer.way.value, partial(self._answer, offer.way), str(number + 1))
            if offer.way is self._usual:
                answer = replace(answer, primary=True)
            placed.append((self.closing(answer), button))
            placed += flow(px, offer.switches, beside.move_to(y=beside.bottom - px(32)))
            if offer.levels:
                placed += right_aligned(px, offer.levels, beside.right, beside.bottom - px(32))
        cancel = Command("Cancel", self.app.pop, "escape")
        top = self._room.bottom - px(32)
        placed += flow(px, [cancel], self._room.move_to(y=top))
        return placed + right_aligned(px, self._lineup.commands(), self._room.right, top)

    def press(self, key: str) -> None:
        usual = str(list(Way).index(self._usual) + 1)
        super().press(usual if key == "return" and self.focus is None else key)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        for number, offer in enumerate(self._offers()):
            card, _, beside = self._card(number)
            pygame.draw.rect(surface, CARD, card, border_radius=self.px(6))
            room = beside.move_to(height=beside.height - self.px(36)) if offer.switches else beside
            write_fitted(surface, self.px, offer.text, 14, DIM, room, middle=True)
        status, corner = self._lineup.status(self._staging), (self._room.right, self._room.bottom - self.px(38))
        write(surface, status, self.px.font(14), DIM, width=self._room.width, bottomright=corner)
