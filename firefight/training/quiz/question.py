"""A question, and the judging of any reply to it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple
from unicodedata import normalize

from msgspec import structs

from firefight.board import Hex, Place
from firefight.engine.units import NEVER, Unit
from firefight.engine.view import View
from firefight.game.game import Game, read_order
from firefight.rules.ammunition import Supply
from firefight.rules.base.movement import Move

MOST_CHOICES = 4
_LARGEST_NUMBER = 9999


class Form(StrEnum):
    """How it is answered on a screen. On paper every question is answered from its choices."""

    CHOICE = "choice"
    NUMBER = "number"
    HEX = "hex"


class Answer(NamedTuple):
    text: str
    correct: bool
    why: str
    """For a wrong one, the mistake that leads to it."""


def number_in(reply: str) -> str:
    """A number as people type it, in the one spelling that answers have. Raises ``ValueError``."""
    digits = normalize("NFKC", reply.replace("½", ".5")).translate(str.maketrans("−–,", "--.", " "))
    try:
        if abs(number := float(digits)) <= _LARGEST_NUMBER:
            return f"{number + 0:g}"
    except ValueError:
        pass
    raise ValueError("That is not a number. Type one such as 7 or 2.5.")


@dataclass(frozen=True, kw_only=True)
class QuizQuestion:
    """Until it is answered, show only ``text`` and ``puzzle``, with ``units``, ``path``, ``line`` and ``rings``."""

    rule: str = ""
    key: str = ""
    """What results know it by."""

    template: str = ""
    needs_board: bool = True
    """Whether the text leaves something to be read off the board."""

    form: Form = Form.CHOICE
    text: str
    game: Game
    order: str = ""
    """The order that is asked about, if any."""

    units: tuple[str, ...] = ()
    """Those to pick out. Of two, the first looks or fires at the second."""

    places: tuple[Place, ...] = ()
    """For a move, its hexes in order."""

    choices: tuple[Answer, ...]
    """Exactly one is right."""

    others: tuple[Answer, ...] = ()
    """Numbers or hexes that are not among the choices, and are right too or have a reason of their own."""

    explanation: str

    def __post_init__(self) -> None:
        # A hex is a kind of string that JSON's encoder refuses.
        for key in ("choices", "others"):
            object.__setattr__(self, key, tuple(one._replace(text=str(one.text)) for one in getattr(self, key)))

    def judge(self, reply: str) -> Answer:
        """``reply`` is a choice's text, a number or a hex. Raises ``ValueError`` if it is none that could be meant."""
        text = self._spelt(reply.strip())
        known = (one for one in (*self.choices, *self.others) if one.text.casefold() == text.casefold())
        if found := next(known, None):
            return found
        if self.form is Form.CHOICE:
            raise ValueError("That is not one of the choices.")
        return Answer(text, False, f"No usual slip leads to {text}. {self.explanation}")

    def _spelt(self, reply: str) -> str:
        if self.form is Form.NUMBER:
            return number_in(reply)
        if self.form is Form.HEX:
            if (hex := Hex.parse(reply)) not in self.view.board:
                raise ValueError(f"{hex} is off the map.")
            if hex not in self.rings and all(choice.text in self.rings for choice in self.choices):
                raise ValueError("Choose one of the ringed hexes.")
            return str(hex)
        return reply

    @property
    def answer(self) -> int:
        return next(index for index, choice in enumerate(self.choices) if choice.correct)

    @property
    def right_replies(self) -> tuple[str, ...]:
        return tuple(one.text for one in (*self.choices, *self.others) if one.correct)

    @property
    def guess_chance(self) -> float:
        """With no choices shown, a guesser is still credited with narrowing the replies down to as few."""
        board = self.view.board
        by_tapping = len(self.right_replies) / (board.columns * board.rows) if self.form is Form.HEX else 0
        return max(1 / len(self.choices), by_tapping)

    @property
    def is_yes_or_no(self) -> bool:
        return {choice.text for choice in self.choices} == {"Yes", "No"}

    @property
    def view(self) -> View:
        return self.game.view("umpire")

    @property
    def puzzle(self) -> View:
        """The view without the marks that do the learner's work: the chain, ammunition, spotting and N2's flash."""

        def unmarked(unit: Unit) -> Unit:
            tags = tuple(tag for tag in unit.tags if not isinstance(tag, Supply))
            fired_on = NEVER if self.rule == "N2" else unit.fired_on
            return structs.replace(unit, tags=tags, fired_on=fired_on, spotted=False)

        view = self.view
        return replace(view, chain=None, units={name: unmarked(unit) for name, unit in view.units.items()})

    @property
    def is_move(self) -> bool:
        return bool(self.order and self.units) and isinstance(read_order(self.order, self.view), Move)

    @property
    def path(self) -> tuple[Hex, ...]:
        """The move to draw, from the mover's own hex on."""
        hexes = [place for place in self.places if isinstance(place, Hex)]
        return (self.view.units[self.units[0]].hex, *hexes) if self.is_move and hexes else ()

    @property
    def line(self) -> tuple[Hex, ...]:
        """The two ends of the line of fire or sight to draw, or nothing."""
        return tuple(self.view.units[unit].hex for unit in self.units) if len(self.units) == 2 and not self.path else ()

    @property
    def rings(self) -> tuple[Place, ...]:
        return tuple(place for place in self.places if place not in self.path)
