"""What passes to and fro as an order is put together. The page holds the choice, so the host keeps nothing for it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from firefight.board import DIRECTIONS, Direction, Hex, Place
from firefight.engine.cards import Card
from firefight.engine.moves import Ending
from firefight.engine.orders import AnyOrder
from firefight.engine.tables import MissionKind
from firefight.engine.words import Side
from firefight.seat.cautions import Caution
from firefight.seat.marches import Shape
from firefight.server.describing import actions
from firefight.server.describing.marks import Json


class Point(Struct, frozen=True, omit_defaults=True):
    """A spot on the map, with the nearest side of its hex, and the face-up counter there."""

    hex: Hex
    side: Annotated[int, Meta(ge=0, le=5)] = 0
    edge: bool = False
    unit: str | None = None

    @property
    def place(self) -> Place:
        return self.hex.side(DIRECTIONS[self.side]) if self.edge else self.hex


class Choice(Struct, frozen=True, omit_defaults=True):
    selected: str | None = None
    previous: str | None = None
    """The unit that was selected before, in case the tap was meant to send it to this one's hex."""

    at: Point | None = None
    mode: str = ""
    chosen: tuple[str, ...] = ()
    weapon: str | None = None
    face: Direction | None = None
    reverse: bool = False
    ending: Ending | None = None
    waypoints: Annotated[tuple[tuple[Hex, bool], ...], Meta(max_length=40)] = ()
    """Each with whether the unit reverses to it."""

    shape: Shape = "column"
    battery: str | None = None
    load: MissionKind = MissionKind.HE
    planning: bool = False
    sight: bool = False
    threats: bool = False
    review: Side | None = None
    """Whose review of a finished game is open. ``mistake`` counts its list from 0."""

    mistake: Annotated[int, Meta(ge=0)] = 0

    def but(self, **changes: Any) -> Choice:
        return structs.replace(self, **changes)

    def anew(self, **changes: Any) -> Choice:
        """Only the switches that outlast a selection are kept."""
        kept = "planning", "sight", "threats", "review", "mistake"
        return Choice(**{name: getattr(self, name) for name in kept} | changes)

    def selecting(self, unit: str | None) -> Choice:
        return self.anew(selected=unit, previous=self.selected)

    def in_mode(self, mode: str) -> Choice:
        """Or out of it, if it is on."""
        return self.but(mode="" if self.mode == mode else mode, at=None)

    def via(self, hex: Hex) -> Choice:
        return self.but(mode="", at=None, waypoints=(*self.waypoints, (hex, self.reverse)))

    def toggling(self, unit: str) -> Choice:
        others = tuple(name for name in self.chosen if name != unit)
        return self.but(chosen=others if unit in self.chosen else (*others, unit))


class Button(Struct, omit_defaults=True):
    """It opens a ``box``, or sends an ``act``, or neither, and then takes up its ``choice``."""

    label: str
    key: str = ""
    choice: Choice | None = None
    act: actions.Action | None = None
    box: Box | None = None
    chosen: bool = False
    primary: bool = False
    disabled: bool = False


class Box(Struct):
    title: str
    text: str
    buttons: list[Button]


class Panel(Struct):
    choice: Choice
    hint: str = ""
    cards: list[Card] = []
    """A small screen shows the last."""

    marks: list[Json] = []
    buttons: list[Button] = []
    dial: list[Button] = []
    """A button for each facing."""

    endings: list[Button] = []
    confirm: Button | None = None
    stops: list[Point] = []
    """Where Next goes."""

    focus: list[Place] = []
    """What the map should keep in sight."""


def giving(orders: Iterable[AnyOrder]) -> actions.Give:
    return actions.Give(tuple(map(str, orders)))


def confirming(label: str, order: AnyOrder, then: Choice) -> Button:
    return Button(label, act=giving([order]), choice=then, primary=True)


def cautioned(button: Button, caution: Caution | None) -> Button:
    """The button, or one that asks first."""
    if caution is None:
        return button
    answers = [Button(caution.proceed, choice=button.choice, act=button.act, primary=True)]
    if caution.routine and button.act:
        answers.append(Button("And do not ask again", choice=button.choice, act=actions.Unwarned(button.act)))
    return structs.replace(button, act=None, choice=None, box=Box(caution.title, caution.text, answers))


def facing_button(
    direction: Direction, lit: Direction | None, choice: Choice, act: actions.Action | None = None
) -> Button:
    # The selector keeps a phone from drawing the arrow as an emoji.
    label = f"{'↑↗↘↓↙↖'[direction.number]}\ufe0e{direction}"
    return Button(label, str(direction.number + 1), choice, act, chosen=direction is lit)
