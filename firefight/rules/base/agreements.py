"""B12: what the players may settle between them: conceding, a draw, and taking orders back."""

from __future__ import annotations

from typing import Literal, Self

from firefight.engine.agenda import Question, Step
from firefight.engine.events import Event, Line, Secrets
from firefight.engine.orders import Order, Words, asked
from firefight.engine.position import Outcome
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.spelling import plain
from firefight.engine.state import State
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.engine.words import Refused, Side
from firefight.rules.base.victory import GameEnded, points


class BareOrder(Order[Side]):
    """An order of one word, which the deciding side may give at any time. Its preview is that side."""

    def check(self, view: View) -> Side:
        return asked(view, Question).side


def _end(resolver: Resolver, winner: Side | None, by: Literal["concession", "agreement"]) -> None:
    resolver.drop(Step)
    resolver.emit(GameEnded(Outcome(winner, {side: points(resolver.state, side) for side in Side}, by)))


class Concede(BareOrder):
    usage = "concede"

    def resolve(self, resolver: Resolver, preview: Side) -> None:
        _end(resolver, preview.enemy, "concession")


class DrawOffered(Event, tag="draw_offered"):
    side: Side

    def tell(self, witness: Witness) -> Line:
        return Line(f"The {self.side.label} offers a draw.", "B12", self.side)


class DrawDeclined(Event, tag="draw_declined"):
    side: Side

    def tell(self, witness: Witness) -> Line:
        return Line(f"The {self.side.label} plays on.", "B12", self.side)


class AnswerDraw(Question, tag="answer_draw"):
    rule = "B12"
    interrupts = True

    @property
    def prompt(self) -> str:
        return "agree to a draw, or pass to play on"

    def decline(self, resolver: Resolver) -> None:
        resolver.emit(DrawDeclined(self.side))


class Draw(BareOrder):
    """Offers a draw, or accepts one that has been offered."""

    usage = "draw"

    def resolve(self, resolver: Resolver, preview: Side) -> None:
        question = resolver.state.question
        assert question
        if isinstance(question, AnswerDraw):
            _end(resolver, None, "agreement")
        else:
            resolver.emit(DrawOffered(preview))
            resolver.do_next(AnswerDraw(preview.enemy), question)


class TakenBack(Event, tag="taken_back"):
    """``dice`` are the rolls of each stream that have been seen, and are passed over."""

    side: Side
    orders: int
    dice: tuple[tuple[str, int], ...] = ()

    def apply(self, state: State) -> None:
        for stream, rolls in self.dice:
            state.rolls[stream] = state.rolls.get(stream, 0) + rolls

    def tell(self, witness: Witness) -> Line:
        return Line(
            f"The {self.side.label} takes back its order, by agreement. Any dice will be fresh.", "B2", self.side
        )

    def is_final(self, secrets: Secrets) -> bool:
        return True


class NoteTakeBack(Order[Side]):
    """What ``Game.take_back`` records, so that the game can be played again from its orders."""

    usage = "takeback ORDERS [STREAM ROLLS]..."
    free = True
    orders: int
    dice: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        return " ".join([f"takeback {self.orders}", *(f"{stream} {rolls}" for stream, rolls in self.dice)])

    @classmethod
    def parse(cls, words: Words) -> Self:
        orders, dice = words.number("a number of orders", 1, 10**7), []
        while words:
            dice.append((plain(words.take("a kind of roll")), words.number("a number of rolls", 1, 10**7)))
        return cls(orders, tuple(dice))

    def check(self, view: View) -> Side:
        for stream, _ in self.dice:
            if stream not in view.rules.streams:
                raise Refused("B2", f"No rule of this game rolls for {stream}.")
        return asked(view, Question).side

    def resolve(self, resolver: Resolver, preview: Side) -> None:
        resolver.emit(TakenBack(preview, self.orders, self.dice))


class Agreements(Rule):
    id = "B12"
    title = "Conceding, draws and take-backs"
    orders = (Concede, Draw, NoteTakeBack)
