"""Orders: one line of text each, checked against a view and then resolved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from msgspec import structs

from firefight.board import Direction, Hex, Hexside, Place
from firefight.engine.agenda import Question
from firefight.engine.frozen import Frozen
from firefight.engine.offers import Offer, Sketch
from firefight.engine.shots import Odds
from firefight.engine.spelling import plain, remedy
from firefight.engine.view import View
from firefight.engine.words import Refused

if TYPE_CHECKING:
    from firefight.engine.resolver import Resolver

Preview = TypeVar("Preview")
SomeQuestion = TypeVar("SomeQuestion", bound=Question)


class BadOrder(ValueError):
    """Text that is not an order at all. The message says how to mend it."""


class Words:
    """The words after an order's verb. ``names`` maps ids, in lower case, to their first spelling."""

    def __init__(self, words: Iterable[str], names: Mapping[str, str]) -> None:
        self._words = list(words)[::-1]
        self._names = names

    def __len__(self) -> int:
        return len(self._words)

    def peek(self) -> str:
        """The next word in lower case, or nothing at the end."""
        return self._words[-1].casefold() if self._words else ""

    def take(self, what: str) -> str:
        if not self._words:
            raise ValueError(f"{what} is missing")
        return self._words.pop()

    def accept(self, keyword: str) -> bool:
        """Take the next word if it is this one."""
        return self.peek() == keyword and bool(self._words.pop())

    def name(self, what: str = "a unit") -> str:
        word = self.take(what)
        return self._names.get(word.casefold(), word)

    def choice(self, what: str, choices: Iterable[str]) -> str:
        word, known = self.take(what), list(choices)
        if plain(word) not in known:
            raise ValueError(f"'{word}' is not {what}; {remedy(word, known)}")
        return plain(word)

    def number(self, what: str, least: int, most: int) -> int:
        word = self.take(what)
        if not (word.isascii() and word.isdigit() and len(word) < 9 and least <= int(word) <= most):
            raise ValueError(f"'{word}' is not {what}; write a number from {least} to {most}")
        return int(word)

    def hex(self) -> Hex:
        return Hex.parse(self.take("a hex"))

    def place(self) -> Place:
        return Place.parse(self.take("a hex or hexside"))

    def field(self, name: str, kind: type) -> str:
        if kind is Hexside:
            return Hexside.parse(self.take("a hexside"))
        if kind is Hex:
            return self.hex()
        return self.place() if kind is Place else self.name(f"a {name}")

    def direction(self) -> Direction:
        word = self.take("a direction")
        return Direction.parse(word + self.take("") if self.peek() in ("east", "west") else word)


class Order(Frozen, Generic[Preview]):
    """``str(order)`` reads back as the same order."""

    usage: ClassVar[str]
    """How it is written. The first word is its verb."""

    free: ClassVar[bool] = False
    """Whether the question still stands afterwards."""

    offer: ClassVar[Offer | None] = None
    """Its button. Only orders that have a tool of their own go without."""

    answers: ClassVar[type[Question] | tuple[type[Question], ...]] = Question
    """The question under which it is offered, or several."""

    secret: ClassVar[bool] = True
    """Whether a shared screen must wait in case a face-up counter can give it for a hidden reason, such as a tag."""

    def __str__(self) -> str:
        return " ".join([self.usage.split()[0], *self._values])

    @classmethod
    def parse(cls, words: Words) -> Self:
        """By default each field is one word: a place if it is annotated as one, and otherwise an id."""
        return cls(*(words.field(name, kind) for name, kind in _fields_of(cls)))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        """Orders of this kind worth checking now."""
        return iter(())

    @classmethod
    def legal(cls, view: View) -> Iterator[Self]:
        """The candidates that are allowed. A kind with very many may share the work of checking them."""
        return (order for order in cls.candidates(view) if order.allowed(view))

    def check(self, view: View) -> Preview:
        """Raise ``Refused``, or return what the player is shown. The same value is handed to ``resolve``."""
        raise NotImplementedError

    def resolve(self, resolver: Resolver, preview: Preview) -> None:
        raise NotImplementedError

    def allowed(self, view: View) -> bool:
        try:
            self.check(view)
        except Refused:
            return False
        return True

    def refusal(self, view: View) -> Refused | None:
        try:
            self.check(view)
        except Refused as refusal:
            return refusal
        return None

    @property
    def actor(self) -> str | None:
        """The unit that it is given to, if there is one."""
        return getattr(self, "unit", None)

    # Offering it. These defaults serve an order whose fields are a ``unit`` or ``battery``, what is picked, or both.

    @classmethod
    def has_subject(cls) -> bool:
        """Whether it is given to the selected unit or battery."""
        return cls.__struct_fields__[:1] in (("unit",), ("battery",))

    @classmethod
    def offers(cls, view: View, subject: str | None) -> Iterator[Offer]:
        """Its buttons while that unit or battery is selected: by default one, if it has any candidates."""
        if cls.offer is None:
            return
        if cls.offer.pick == "units":
            yield cls.offer._replace(choices=cls.able_units(view))
            return
        orders = [order for order in cls.candidates(view) if not cls.has_subject() or order._values[0] == subject]
        if legal := [order for order in orders if order.allowed(view)]:
            picked = [] if cls.offer.pick == "nothing" else [order._values[cls.has_subject()] for order in legal]
            yield cls.offer._replace(choices=tuple(dict.fromkeys(picked)))
        elif orders:
            yield cls.offer._replace(refusal=str(orders[0].refusal(view)))

    @property
    def _values(self) -> list[Any]:
        return [getattr(self, name) for name in self.__struct_fields__]

    @classmethod
    def picked(cls, view: View, subject: str | None, choice: Any) -> AnyOrder:
        """The order for a unit or place that has been picked, legal or not."""
        values = [subject] if cls.has_subject() else []
        return cls(*values) if choice is None else cls(*values, choice)

    @classmethod
    def for_units(cls, view: View, units: Sequence[str]) -> list[AnyOrder]:
        """An order to each, or one to them all."""
        if cls.has_subject():
            return [cls.picked(view, unit, None) for unit in units]
        return [cls.picked(view, None, tuple(units))] if units else []

    @classmethod
    def able_units(cls, view: View) -> tuple[str, ...]:
        units = view.all_counters(view.deciding)
        return tuple(unit.id for unit in units if cls.for_units(view, [unit.id])[0].allowed(view))

    def sketch(self, view: View, preview: Preview) -> Sketch:
        """By default, the attacks that ``check`` returned, if it returned any."""
        parts = preview if isinstance(preview, tuple) else (preview,)
        odds = tuple(part for part in parts if isinstance(part, Odds))
        hexes = tuple(hex for attack in odds for hex in attack.at.hexes)
        return Sketch(odds=odds, hexes=hexes, origin=odds[0].origin if odds else None)


AnyOrder = Order[Any]


@cache
def _fields_of(kind: type[AnyOrder]) -> list[tuple[str, type]]:
    return [(field.name, field.type) for field in structs.fields(kind)]


def parse_order(text: str, verbs: Mapping[str, type[AnyOrder]], names: Mapping[str, str]) -> AnyOrder:
    verb, *rest = text.replace(",", " ").split() or [""]
    kind = verbs.get(verb.casefold())
    if kind is None:
        raise BadOrder(f"'{verb}' is not an order; {remedy(verb, verbs)}")
    words = Words(rest, names)
    try:
        order = kind.parse(words)
        if words:
            raise ValueError(f"'{words.take('')}' does not belong there")
    except ValueError as error:
        raise BadOrder(f"in '{text.strip()}', {str(error).rstrip('.')}. The form is: {kind.usage}") from None
    return order


def asked(view: View, kind: type[SomeQuestion], rule: str | None = None) -> SomeQuestion:
    """The pending question, if it is of the kind that an order answers."""
    if view.question is None:
        raise Refused("B12", "The game is over.")
    if not isinstance(view.question, kind):
        raise view.question.refusal(rule)
    return view.question


def require_on_map(view: View, place: Place) -> None:
    if place not in view.board:
        raise Refused("B1", f"{place} is off the map.")
