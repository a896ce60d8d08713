"""G7: the part for a misfire, and for placing a fire that spreads."""

from __future__ import annotations

from functools import partial

from firefight.ai import LEVELS, player
from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.glyphs import draw_glyph
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import DANGER, GOLD, ORANGE, WHITE
from firefight.engine.cards import Card, Note
from firefight.engine.glyphs import Glyph
from firefight.engine.shots import Odds
from firefight.engine.words import listed
from firefight.rules.guest.wildfire.dominoes import FireQuestion, Ignite, describe, pips, tinder
from firefight.rules.guest.wildfire.misfires import EnemyMisfire, MisfireQuestion, OwnMisfire
from firefight.rules.guest.wildfire.upkeep import SpreadFire
from firefight.seat import explain
from firefight.seat.seat import PEEK_HINT

_CHOOSE = "Click a marked hex, or find it with N and press Enter."


class Igniting(Part):
    def __init__(self, context: Context, question: FireQuestion) -> None:
        super().__init__(context)
        self.domino = question.domino if isinstance(question, SpreadFire) else None
        self._own = isinstance(question, OwnMisfire)
        self._enemy = isinstance(question, EnemyMisfire)
        self.status = "may start a fire" if self._own or self._enemy else "to place a fire"
        if source := self.source:
            self.pointer.map.camera.reveal(self.view.board.around(source, 1))

    @property
    def odds(self) -> Odds | None:
        """The shot that misfired, if the screen knows its firer."""
        question = self.view.question
        return question.paused.odds if isinstance(question, MisfireQuestion) and question.paused else None

    @property
    def source(self) -> Hex | None:
        """What the fire must be next to, if the screen knows."""
        question, odds = self.view.question, self.odds
        return odds.origin if odds else question.source if isinstance(question, FireQuestion) else None

    def targets(self) -> list[Hex]:
        return tinder(self.view, source) if (source := self.source) and not self._enemy else []

    def tab(self, step: int) -> bool:
        if targets := self.targets():
            self.pointer.point_at(after(self.cursor.hex if self.cursor else None, targets))
        return True

    def click(self, cursor: Cursor) -> None:
        if self._enemy:
            return
        if self.source and not self.seat.sees_secrets and cursor.hex not in self.targets():
            self.context.notify("The fire must start in one of the marked hexes (G7).")
        else:
            self.context.give(Ignite(cursor.hex))

    def hint(self) -> str:
        choose = _CHOOSE if self.source else f"Click a hex next to the firer. {PEEK_HINT} at where that is."
        if self.domino:
            return f"The fire in {self.source} spreads, and you place the {pips(self.domino)}. {choose}"
        if self._enemy:
            return "The enemy has misfired. You may have a fire start beside the firer, but then it rolls again."
        if self._own:
            return f"A misfire: start a fire beside the firer to roll again, or let the shot miss. {choose}"
        return f"The enemy wants the fire, so you must start it, and then you roll again. {choose}"

    def commands(self) -> list[Command]:
        if self.domino:
            return [Command("Place the rest for me", self._place_the_rest, "r")]
        return [Command("Have a fire start", partial(self.context.give, Ignite()), "f")] if self._enemy else []

    def _place_the_rest(self) -> None:
        """Where the Hint key would put them. One upkeep can spread a dozen."""
        adviser = player(LEVELS[-1])
        while self.seat.deciding and isinstance(self.seat.own_view.question, SpreadFire):
            if not self.context.give(adviser.decide(self.seat.own_view).order):
                break

    def endings(self, so_far: list[Command]) -> list[Command]:
        """A pass would place a fire unseen, so it is offered only where it declines one."""
        return [self.context.pass_button("Let the shot miss")] if self._own or self._enemy else []

    def cards(self) -> list[Card]:
        if self.domino:
            card = Card(f"Place the {pips(self.domino)}", notes=[Note(describe(self.domino), rule="G7")])
        else:
            price = "A domino is drawn and burns next to the firer, who rolls the shot again."
            trap = "The firer is then shaken at each upkeep that finds it beside that fire."
            card = Card("Misfire", notes=[Note(price, rule="G7"), Note(trap, warning=True)])
            if self._own:
                card.notes.append(Note("If you let it miss, the enemy may still ask for the fire."))
        if (cursor := self.cursor) and cursor.hex in self.targets():
            for distance, where in enumerate(("In", "Next to")):
                if near := [unit.id for unit in self.view.counters() if unit.hex.distance(cursor.hex) == distance]:
                    card.notes.append(Note(f"{where} {cursor.hex}: {listed(near)}.", warning=True))
        return [explain.odds_card(self.view, odds), card] if (odds := self.odds) else [card]

    def annotate(self, notes: Annotations) -> None:
        notes.under.append(self._draw_choices)
        notes.over.append(self._draw_choice)

    def _draw_choices(self, canvas: Canvas) -> None:
        canvas.tint(frozenset(self.targets()), (*GOLD, 90))
        for hex in self.targets():
            canvas.ring(hex, WHITE, canvas.weight(0.06))
        if source := self.source:
            canvas.ring(source, DANGER, canvas.weight(0.1, 3))

    def _draw_choice(self, canvas: Canvas) -> None:
        if (cursor := self.cursor) and cursor.hex in self.targets():
            canvas.ring(cursor.hex, ORANGE, canvas.weight(0.14, 4))
            if self.domino:
                draw_glyph(canvas, Glyph(place=cursor.hex, symbol="flames", name="Fire", rule="G7", pips=self.domino))
            else:
                canvas.chip("fire here", canvas.at(cursor.hex), 11)
