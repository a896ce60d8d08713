"""Gives any order that has an offer. It knows no rule."""

from math import dist

from firefight.art import layout
from firefight.board import DIRECTIONS, Hex, Place
from firefight.engine.cards import Card
from firefight.engine.offers import Offer
from firefight.engine.words import count_of
from firefight.seat.offers import Offered, Offers
from firefight.server.describing import marks
from firefight.server.describing.panel import Box, Button, Choice, Panel, Point, confirming, giving
from firefight.server.describing.sketches import sketch_marks
from firefight.server.describing.tool import Tool

_MOST_RINGED = 12


def _places(offer: Offer) -> list[Place]:
    return [choice for choice in offer.choices if isinstance(choice, Place)]


def _middle(place: Place) -> layout.Point:
    xs, ys = zip(*map(layout.centre, place.hexes), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def _place_at(offer: Offer, point: Point) -> Place:
    """Among a few marked places, the nearest, since a thumb cannot hit a hexside."""
    if offer.pick == "hex":
        return point.hex
    if offer.area or not offer.choices:
        return point.hex if point.place not in offer.choices and point.hex in offer.choices else point.place
    side = point.hex.side(DIRECTIONS[point.side])
    return min(_places(offer), key=lambda place: (dist(_middle(point.place), _middle(place)), place != side))


class Offering:
    """``tool`` has the map until an offer is taken up. A question that has no tool of its own takes up its first."""

    def __init__(self, tool: Tool, offers: Offers) -> None:
        self.seat, self.view, self.choice, self.tool, self.offers = tool.seat, tool.view, tool.choice, tool, offers
        self.offered = offers.to(tool.subject)
        picking = [each for each in self.offered if each.offer.pick not in ("nothing", "unit")]
        self.alone = type(tool) is Tool and bool(picking)
        self.taken = next((each for each in picking if each.mode == self.choice.mode), None)
        if self.alone and self.taken is None:
            self.taken = picking[0]
            self.choice = self._taking(self.taken)

    def _taking(self, offered: Offered) -> Choice:
        kind, offer = offered
        choice = self.choice.but(mode=offered.mode, at=None)
        if offer.pick == "units":
            return choice.but(selected=None, chosen=tuple(self.offers.last_units(kind)) if offer.routine else ())
        return choice if kind.has_subject() else choice.but(selected=None)

    def tapped(self, point: Point) -> Choice:
        if self.taken is None:
            return self.tool.tapped(point)
        if self.taken.offer.pick != "units":
            return self.choice.but(at=point)
        if point.unit and point.unit in self.taken.offer.choices:
            return self.choice.toggling(point.unit).but(at=None)
        return self.choice.but(at=point)

    def fill(self, panel: Panel) -> None:
        if self.taken is None:
            self.tool.fill(panel)
            self._add_asides(panel)
        elif self.taken.offer.pick == "units":
            self._pick_units(panel, self.taken)
            return
        else:
            self._pick_place(panel, self.taken)
        panel.buttons += [self._button(each) for each in self.offered if not (self.alone and each == self.taken)]

    def _add_asides(self, panel: Panel) -> None:
        for kind, offer in self.offered:
            if offer.aside and not self.choice.mode:
                panel.hint = offer.aside
            if offer.shortcut:
                panel.marks.append(marks.area(offer.area, self.seat.side, edge="dashed"))
                panel.stops.insert(0, Point(offer.shortcut))
            if offer.pick == "nothing" and not (offer.refusal or offer.shortcut or self.choice.at):
                card = self.offers.sketch(kind.picked(self.view, self.tool.subject, None)).card
                panel.cards += [card] if card else []

    def _button(self, offered: Offered) -> Button:
        kind, offer = offered
        button, subject = Button(offer.label, offer.key), self.tool.subject
        if offered == self.taken:
            button.choice, button.chosen = self.choice.but(mode="", at=None), True
        elif offer.refusal:
            button.box = Box(offer.label, offer.refusal, [])
        elif offer.shortcut:
            button.choice = self.choice.but(mode="", at=Point(offer.shortcut))
        elif offer.pick == "nothing":
            order = kind.picked(self.view, subject, None)
            if refusal := order.refusal(self.view):
                button.box = Box(offer.label, str(refusal), [])
            else:
                button.act = giving([order])
        elif offer.pick == "unit":
            units = [Button(unit, act=giving([kind.picked(self.view, subject, unit)])) for unit in offer.choices]
            button.box = Box(offer.hint or offer.label, "", units)
        else:
            button.choice = self._taking(offered)
        return button

    def _pick_place(self, panel: Panel, offered: Offered) -> None:
        (kind, offer), at = offered, self.choice.at
        places = _places(offer)
        hexes = [place for place in places if isinstance(place, Hex)]
        panel.hint = offer.hint or f"{offer.label}: click a marked place."
        if offer.area:
            panel.marks.append(marks.area(offer.area, "go", 0.2))
        elif len(places) > _MOST_RINGED:
            panel.marks.append(marks.area(hexes, "warning"))
        else:
            panel.marks += [marks.area(hexes, "light", 0.35), *(marks.ring(place, "white") for place in places)]
            panel.stops = [_point_on(place) for place in places]
            panel.focus = [] if at else places
        panel.cards += [offer.card] if offer.card else []
        if at is None:
            return
        place = _place_at(offer, at)
        order = offered.order(self.view, self.tool.subject, place)
        sketch = self.offers.sketch(order)
        if sketch.card:
            sketch.card.title = sketch.card.title or f"{offer.label} on {place}"
            panel.cards.append(sketch.card)
        panel.marks += sketch_marks(self.view, sketch, place)
        if self.seat.allowed([order]):
            then = self.choice.anew() if kind.has_subject() or not order.free else self.choice.but(at=None)
            verb = offer.label if type(order) is kind else order.usage.split()[0].capitalize()
            panel.confirm = confirming(f"{verb}: {place}", order, then)

    def _pick_units(self, panel: Panel, offered: Offered) -> None:
        (kind, offer), view, choice = offered, self.view, self.choice
        chosen = [unit for unit in offer.choices if unit in choice.chosen]
        sketches = {unit: self.offers.sketch(kind.for_units(view, [unit])[0]) for unit in offer.choices}
        panel.hint = offer.hint
        panel.marks += [marks.halo(offer.choices, "white"), marks.halo(chosen, "warning")]
        panel.stops = [Point(view.units[unit].hex, unit=unit) for unit in offer.choices if unit not in chosen]
        for unit, sketch in sketches.items():
            if text := offer.badge if unit in chosen else sketch.caption:
                panel.marks.append(marks.chip(view.units[unit].hex, text, "warning" if unit in chosen else "white", -1))
        if card := offer.card:
            rows = [row for unit in chosen if (own := sketches[unit].card) for row in own.rows]
            panel.cards.append(Card(card.title, card.subtitle, card.rows + rows, notes=card.notes))
        if unable := self.tool.own(choice.at.unit if choice.at else None):
            why = self.offers.sketch(kind.for_units(view, [unable.id])[0]).card
            panel.cards += [why] if why else []
        panel.buttons.append(Button("Choose all", "a", choice.but(chosen=offer.choices)))
        panel.buttons.append(Button("Choose none", "x", choice.but(chosen=())))
        if chosen:
            label, orders = f"{offer.confirm} for {count_of(len(chosen), 'unit')}", kind.for_units(view, chosen)
            panel.endings = [Button(label, "space", act=giving(orders), primary=True)]
        elif not self.alone:
            panel.endings = [Button(offer.confirm, disabled=True)]


def _point_on(place: Place) -> Point:
    hex, other = place.hexes[0], place.hexes[-1]
    return Point(hex) if hex == other else Point(hex, hex.direction_to(other).number, edge=True)
