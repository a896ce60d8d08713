"""The part that words any question, and gives any order that has an offer. It knows no rule."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import dist

import pygame

from firefight.art import layout
from firefight.board import Hex, Place
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.pieces import area_of
from firefight.client.play import sketches
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import DANGER, GO, GOLD, INK, ORANGE, SIDE_COLOURS, SIDE_TEXT, TEXT, WHITE
from firefight.engine.cards import Card, refusal_card
from firefight.engine.offers import Offer
from firefight.engine.orders import AnyOrder
from firefight.engine.scenario import Hidden
from firefight.engine.words import Phase, Refused, count_of
from firefight.rules.base.fire import Area
from firefight.rules.base.turn import FireTurn, Pass
from firefight.seat import explain
from firefight.seat.idle import has_nothing_to_do
from firefight.seat.offers import Offered, Offers
from firefight.seat.pieces import Piece
from firefight.seat.seat import PEEK_HINT

_MOST_RINGED = 12
_A_PLACE = "a marked place, or find it with N and press Enter."


class Offering(Part):
    """``base`` is the hand-made part that has the map until an offer is taken up. With none, the first is."""

    def __init__(self, context: Context, base: Part | None = None) -> None:
        super().__init__(context)
        self.offers, self.base = Offers(self.seat), base
        self.chosen: list[str] = []
        self._taken: Offered | None = None
        self._alone = False
        context.on_select.append(self._selection_changed)
        wording = self.offers.wording
        if wording.unit:
            context.selected, context.locked = wording.unit, True
        if wording.focus:
            self.pointer.map.camera.reveal(self.view.board.around(wording.focus, 1))
        if base is None:
            self.take_first()
            self._alone = self.in_mode

    # The offer that is taken up

    @property
    def subject(self) -> str | None:
        return self.base.subject if self.base else self.selected

    @property
    def _picking_units(self) -> bool:
        return bool(self.in_mode and self._taken and self._taken.offer.pick == "units")

    @property
    def _open(self) -> Offered | None:
        """As it stands now. A screen that may no longer show it, as after a peek, has None."""
        taken = self._taken
        if not (taken and self.in_mode):
            return None
        offered = self.offers.to(None if self._picking_units else self.subject)
        return next((one for one in offered if one.mode == taken.mode), None)

    def take_first(self) -> None:
        for offered in self.offers.to(None):
            if offered.offer.pick not in ("nothing", "unit"):
                self._take(offered)
                return

    def _take(self, offered: Offered) -> None:
        kind, offer = offered
        if offer.pick == "units" or not kind.has_subject():
            self.context.select(None)
        self._taken, self.mode = offered, offered.mode
        self.context.mode, self.hides_other_buttons = self.mode, offer.pick == "units"
        self.chosen = self.offers.last_units(kind) if offer.routine else []
        if self.unit and 0 < len(offer.choices) <= _MOST_RINGED:
            self.pointer.point_at(self.targets()[0])

    def _press(self, offered: Offered) -> None:
        offer = offered.offer
        order_for = partial(offered.order, self.seat.own_view, self.subject)
        if offered == self._open:
            self.cancel()
        elif offer.refusal:
            self.context.notify(offer.refusal)
        elif offer.shortcut and self.base:
            self.context.mode = ""
            self.base.click(Cursor(offer.shortcut))
        elif offer.pick == "nothing":
            self._give([order_for(None)])
        elif offer.pick == "unit":
            choices = {unit: partial(self._give, [order_for(unit)]) for unit in offer.choices}
            self.context.choose(offer.hint or offer.label, choices)
        else:
            self._take(offered)

    def _selection_changed(self) -> None:
        if self._taken and self._taken.kind.has_subject() and self.in_mode and not self._picking_units:
            self.context.mode = ""

    def cancel(self) -> bool:
        if self._alone or not self.in_mode:
            return self.context.deselect()
        self.context.mode = ""
        return True

    def _give(self, orders: Sequence[AnyOrder]) -> None:
        if not all(self.context.give(order) for order in orders):
            return
        if self.base and all(order.has_subject() for order in orders):
            self.context.mode = ""
            self.base.order_given()
        if any(order.free for order in orders) and not self.seat.sees_counters:
            self.context.notify(f"That is done in secret. {PEEK_HINT} at the result.", warning=False)

    # Picking

    def _place_at(self, cursor: Cursor) -> Place:
        offer = self._open.offer if self._open else None
        if self._taken and self._taken.offer.pick == "hex":
            return cursor.hex
        if offer is None or not offer.choices:
            return cursor.place
        if offer.area:
            # What lies in a hex reaches almost to its edge.
            in_hex = cursor.position and cursor.place not in offer.choices and cursor.hex in offer.choices
            return cursor.hex if in_hex else cursor.place
        return min(_places(offer), key=lambda place: dist(self.pointer.spot(cursor), _middle(place)))

    def click(self, cursor: Cursor) -> None:
        if self._picking_units:
            self._toggle_unit(cursor)
        elif self._taken and self.in_mode:
            self._give([self._taken.order(self.seat.own_view, self.subject, self._place_at(cursor))])
        elif piece := self.context.own_piece_at(cursor):
            self.context.select_piece(piece)

    def _order_to(self, unit: str) -> AnyOrder:
        assert self._taken
        return self._taken.kind.for_units(self.view, [unit])[0]

    def _toggle_unit(self, cursor: Cursor) -> None:
        context, tabbed = self.context, self.context.selected_piece()
        piece = tabbed if tabbed and tabbed.hex == cursor.hex and not cursor.position else context.own_piece_at(cursor)
        if cursor.again:
            return
        if piece is None:
            self._ask_about_moving(cursor.hex)
        elif piece.unit is None:
            context.notify(f"{PEEK_HINT}, and choose among your face-down counters while you do.")
        elif isinstance(refusal := self.seat.preview(self._order_to(piece.unit.id)), Refused):
            context.notify(str(refusal))
        elif piece.unit.id in self.chosen:
            self.chosen.remove(piece.unit.id)
        else:
            self.chosen.append(piece.unit.id)

    @property
    def _before_moving(self) -> bool:
        """Whether units are being picked in a movement phase whose moves have not begun."""
        return self._alone and self._picking_units and self.view.phase is Phase.MOVEMENT

    def _ask_about_moving(self, hex: Hex) -> None:
        """A unit and then a hex is how one moves, so it is taken as that."""
        if not (self._before_moving and self._taken):
            return
        if not self._shown():
            self.context.notify(f"Nothing moves yet. Press Space for '{self.offers.wording.decline}', and then move.")
            return
        unit = next(unit for unit in reversed(self.chosen) if unit in self.view.units)
        label = self._taken.offer.label
        choices = {
            "Just move": partial(self._confirm_and_move, self._taken.kind, unit, hex, False),
            f"{label} and move": partial(self._confirm_and_move, self._taken.kind, unit, hex, True),
        }
        self.context.choose(f"Move {unit} to {hex} when your moves begin?", choices)

    def _confirm_and_move(self, kind: type[AnyOrder], unit: str, hex: Hex, chosen: bool) -> None:
        if reason := self.seat.march([unit], hex):
            self.context.notify(reason)
            return
        if not chosen:
            self.chosen.remove(unit)
        self._confirm(kind)

    def _shown(self) -> list[Piece]:
        """The chosen counters that the screen may show."""
        return [piece for piece in self.seat.own_pieces() if piece.unit and piece.unit.id in self.chosen]

    def _choose_all(self, kind: type[AnyOrder]) -> None:
        self.chosen[:] = kind.able_units(self.seat.own_view)

    def _confirm(self, kind: type[AnyOrder]) -> None:
        orders = kind.for_units(self.seat.own_view, self.chosen)
        self._give([Pass()] if self._alone and not orders else orders)

    def considered(self) -> AnyOrder | None:
        """Nothing, if what may be picked is a secret."""
        offered, cursor = self._open, self.cursor
        if offered and cursor and not self._picking_units and (offered.offer.choices or self.seat.sees_counters):
            return offered.order(self.view, self.subject, self._place_at(cursor))
        return None

    def targets(self) -> list[Hex]:
        if self._picking_units or not self._open:
            return []
        offer = self._open.offer
        if not offer.choices or len(offer.choices) > _MOST_RINGED:
            return self.base.targets() if self.base and not offer.area else []
        own = self.unit.hex if self.unit else None
        across = [next((hex for hex in place.hexes if hex != own), place.hexes[0]) for place in _places(offer)]
        return list(dict.fromkeys(across))

    def amend_targets(self, so_far: list[Hex]) -> list[Hex]:
        shortcuts = [offer.shortcut for _, offer in self.offers.to(self.subject) if offer.shortcut]
        return list(dict.fromkeys([*shortcuts, *so_far]))

    def tab(self, step: int) -> bool:
        if self._picking_units or not self._alone:
            return bool(self.base and self.base.tab(step))
        if targets := self.targets():
            self.pointer.point_at(after(self.cursor.hex if self.cursor else None, targets, step))
        return True

    def is_ready(self, piece: Piece) -> bool:
        if self._picking_units:
            return bool(self._open and piece.unit and piece.unit.id in self._open.offer.choices)
        return bool(self.base and self._taken and self._taken.kind.has_subject() and self.base.is_ready(piece))

    def amend_tab_stops(self, so_far: list[Piece]) -> list[Piece]:
        """After those that the hand-made part can use come those that only have an offer."""
        if self.in_mode:
            return so_far
        return so_far + [piece for piece in self.context.own_pieces() if piece not in so_far and self._has_offer(piece)]

    def _has_offer(self, piece: Piece) -> bool:
        unit = piece.unit
        return unit is not None and any(
            kind.has_subject()
            and (unit.id in kind.able_units(self.view) if offer.pick == "nothing" else bool(offer.choices))
            for kind, offer in self.offers.to(unit.id)
        )

    # Buttons

    def commands(self) -> list[Command]:
        opened, commands = self._open, []
        for offered in [opened] if opened and self._picking_units else self.offers.to(self.subject):
            if not (self._alone and offered == opened):
                label, key = offered.offer.label, offered.offer.key
                commands.append(Command(label, partial(self._press, offered), key, offered == opened))
        if opened and self._picking_units:
            commands.append(Command("Choose all", partial(self._choose_all, opened.kind), "a"))
            commands.append(Command("Choose none", self.chosen.clear, "x"))
        if label := self.offers.wording.delegate:
            commands.append(Command(label, self.seat.delegate, "r"))
        return commands

    def endings(self, so_far: list[Command]) -> list[Command]:
        question, decline = self.offers.question, self.offers.wording.decline
        stop = self.context.stop_asking_buttons() if question.routine else []
        if self._taken and self._picking_units:
            kind, label = self._taken.kind, self._taken.offer.confirm
            if self.seat.sees_counters and self._alone and decline and not self.chosen:
                label = decline
            elif self.seat.sees_counters:
                label += f" for {count_of(len(self.chosen), 'unit')}"
            return [*stop, Command(label, partial(self._confirm, kind), "space", primary=True)]
        if decline is None:
            return [Command("Stop asking", self._waive, "z"), *so_far] if self._only_routine() else so_far
        return [*stop, self.context.pass_button(decline, primary=not question.interrupts)] if decline else stop

    def _only_routine(self) -> list[type[AnyOrder]]:
        """The routine orders, if they are all that keeps the side from being passed for."""
        routine, table = [kind for kind in self.offers.kinds if kind.offer and kind.offer.routine], self.seat.table
        if isinstance(self.offers.question, FireTurn) and table.hidden is Hidden.OPEN:
            routine.append(Area)
        passes_unasked = routine and table.is_battle and table.preferences.auto_pass
        return routine if passes_unasked and has_nothing_to_do(self.view, False, routine) else []

    def _waive(self) -> None:
        self.seat.autopilot.waived.update(self._only_routine())
        self.context.give(Pass())

    # Words

    def hint(self) -> str:
        if not self.in_mode:
            return ""
        if self._open is None:
            return f"{PEEK_HINT} at what this counter can do."
        offer = self._open.offer
        if offer.hint:
            return offer.hint
        if self._picking_units:
            return "" if self.seat.sees_counters else f"{PEEK_HINT} and choose face-down ones."
        if not (offer.choices or self.seat.sees_counters):
            return f"Click a hex. {PEEK_HINT} at the choice."
        return f"Click {_A_PLACE}" if self._alone else f"{offer.label}: click {_A_PLACE}"

    def amend_hint(self, so_far: str) -> str:
        if hint := self.offers.wording.hint:
            return f"{hint} {self.hint()}".strip()
        if self.context.mode:
            return so_far
        if not self.selected and self._only_routine() == [Area]:
            return "No unit has an aimed shot. Select one for area fire, or pass. Stop asking passes all such turns."
        if not self.selected and self._only_routine():
            return "You are asked only for the buttons below. After Stop asking, such turns are passed for you."
        return next((offer.aside for _, offer in self.offers.to(self.subject) if offer.aside), so_far)

    def cards(self) -> list[Card]:
        if self._picking_units:
            return self._unit_cards()
        order, offered = self.considered(), self._open
        sketch = self.offers.sketch(order) if order else None
        cards = [] if self._alone else self.context.selection_cards(brief=sketch is not None)
        if offered and offered.offer.card and (order is None or not self.seat.allowed([order])):
            cards.append(offered.offer.card)
        if order and sketch and sketch.card:
            sketch.card.title = sketch.card.title or f"{offered.offer.label if offered else ''} on {self._picked}"
            cards.append(sketch.card)
        return cards

    @property
    def _picked(self) -> Place:
        assert self.cursor
        return self._place_at(self.cursor)

    def _unit_cards(self) -> list[Card]:
        """Why the friend under the cursor cannot be chosen, or else the offer's card with a row for each chosen."""
        piece = self.pointer.piece_under(self.cursor)
        if piece and piece.unit and piece.side is self.side and not self.is_ready(piece):
            return [refusal_card(f"Not {piece.unit.id}", self.seat.preview(self._order_to(piece.unit.id)))]
        if not (self._open and (card := self._open.offer.card)):
            return []
        orders = self.seat.allowed(self._order_to(unit) for unit in self.chosen)
        rows = [row for order in orders if (own := self.offers.sketch(order).card) for row in own.rows]
        return [Card(card.title, card.subtitle, card.rows + rows, notes=card.notes)]

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        wording = self.offers.wording
        cards = [explain.odds_card(self.view, wording.odds)] if wording.odds else []
        cards += [wording.card, *so_far] if wording.card else so_far
        if self.unit and not self.context.mode and not (self.base and self.base.considered()):
            offered = [kind for kind, offer in self.offers.to(self.subject) if offer.pick == "nothing"]
            orders = self.seat.allowed(kind.picked(self.view, self.subject, None) for kind in offered)
            cards += [card for order in orders if (card := self.offers.sketch(order).card)]
        return cards

    # Drawing

    def mark(self, notes: Annotations) -> None:
        if focus := self.offers.wording.focus:
            notes.over.append(lambda canvas: canvas.ring(focus, DANGER, canvas.weight(0.1, 3)))
        for _, offer in () if self.in_mode else self.offers.to(self.subject):
            if offer.shortcut:
                notes.under.append(partial(self._draw_surroundings, offer))

    def annotate(self, notes: Annotations) -> None:
        if self._open is None:
            return
        if self._picking_units:
            notes.over.append(partial(self._draw_units, self._open.offer))
            notes.halos |= dict.fromkeys(self._shown(), (ORANGE, 4))
            if self._before_moving:
                notes.over.append(partial(self._draw_banner, self._open.offer))
            return
        notes.under.append(partial(self._draw_choices, self._open.offer))
        notes.over.append(partial(self._draw_hexsides, self._open.offer))
        if order := self.considered():
            sketch, place = self.offers.sketch(order), self._picked
            notes.under.append(partial(sketches.draw_ground, self.view, sketch, place))
            if self.seat.allowed([order]) and not (sketch.chances or self._open.offer.area):
                notes.over.append(lambda canvas: canvas.ring(place, ORANGE, canvas.weight(0.14, 4)))
            notes.over.append(partial(sketches.draw_marks, self.view, sketch, place))

    def _draw_banner(self, offer: Offer, canvas: Canvas) -> None:
        area, px = canvas.camera.viewport, canvas.px
        pygame.draw.rect(canvas.surface, ORANGE, area, px(4))
        then = f"Space to {offer.confirm.lower()}" if self._shown() else "or press Space to skip"
        text = f"Nothing moves yet. Click those that will {offer.label.lower()}, {then}."
        canvas.legend(text, ORANGE, 16, INK)

    def _draw_surroundings(self, offer: Offer, canvas: Canvas) -> None:
        colour = (SIDE_TEXT if canvas.night else SIDE_COLOURS)[self.side]
        canvas.outline(offer.area, colour, canvas.weight(0.07), dashed=True)

    def _draw_choices(self, offer: Offer, canvas: Canvas) -> None:
        places = _places(offer)
        hexes = frozenset(place for place in places if isinstance(place, Hex))
        if offer.area:
            canvas.tint(frozenset(offer.area), (*GO, 48))
            canvas.outline(offer.area, GO, canvas.weight(0.08))
        elif len(places) > _MOST_RINGED:
            canvas.outline(hexes, ORANGE, canvas.weight(0.06))
        else:
            canvas.tint(hexes, (*GOLD, 90))
            for hex in hexes:
                canvas.ring(hex, WHITE, canvas.weight(0.08, 3))

    def _draw_hexsides(self, offer: Offer, canvas: Canvas) -> None:
        """Over the counters, which would hide a bridge site between two of them."""
        for place in () if offer.area else _places(offer):
            if not isinstance(place, Hex):
                canvas.ring(place, WHITE, canvas.weight(0.08, 3))

    def _draw_units(self, offer: Offer, canvas: Canvas) -> None:
        for piece in self.context.own_pieces():
            if piece.unit and self.is_ready(piece):
                chosen = piece.unit.id in self.chosen
                if text := offer.badge if chosen else self.offers.sketch(self._order_to(piece.unit.id)).caption:
                    spot = canvas.below(area_of(piece, canvas.camera, canvas.px))
                    canvas.chip(text, spot, 10, INK, ORANGE if chosen else TEXT)


def _places(offer: Offer) -> list[Place]:
    return [choice for choice in offer.choices if isinstance(choice, Place)]


def _middle(place: Place) -> layout.Point:
    xs, ys = zip(*map(layout.centre, place.hexes), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)
