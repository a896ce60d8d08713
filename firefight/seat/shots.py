"""The shots that a screen knows a side to have, and their cards."""

from firefight.engine.cards import Card, Note, refusal_card
from firefight.engine.rule import Rule
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.fire import Area, Fire, with_cover
from firefight.rules.base.odds import shot_costs
from firefight.rules.base.reaction import Reaction
from firefight.rules.base.sight import sight_lines
from firefight.seat import explain
from firefight.seat.seat import PEEK_HINT, Seat

Aim = Fire | Area
_COLUMNS = 10


def worth(view: View, odds: Odds) -> float:
    """The column, or for a pool of dice the one that would do harm about as often."""
    return odds.column if odds.on_table else _COLUMNS * explain.chance_of_effect(view, odds)


def _in_line(view: View, unit: Unit | None, others: list[Unit]) -> list[Unit]:
    """Those to which its line may be clear. One sweep costs far less than refusing each of a thousand shots."""
    if unit is None or unit.outside:
        return others
    clear = sight_lines(view).survey(unit.hex, [other.hex for other in others])
    return [other for other in others if clear[other.hex] or other.outside]


class Shots:
    """Every frame asks for every counter's, so they are kept for as long as the view lasts."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._shots: tuple[View | None, dict[tuple[str, str | None], list[Fire]]] = None, {}
        self._best: tuple[View | None, dict[str, Fire | None]] = None, {}

    def of(self, firer: str, weapon: str | None = None) -> list[Fire]:
        if self._shots[0] is not (view := self.seat.view):
            self._shots = view, {}
        known = self._shots[1]
        if (firer, weapon) not in known:
            enemies = _in_line(view, view.units.get(firer), view.all_counters(self.seat.side.enemy))
            known[firer, weapon] = self.seat.allowed(Fire(firer, enemy.id, weapon) for enemy in enemies)
        return known[firer, weapon]

    def best_at(self, target: str) -> Fire | None:
        if self._best[0] is not (view := self.seat.view):
            self._best = view, {}
        known = self._best[1]
        if target not in known:
            firers = _in_line(view, view.units.get(target), list(view.in_play(self.seat.side)))
            shots: list[Fire] = self.seat.allowed(Fire(unit.id, target) for unit in firers)
            known[target] = max(shots, key=lambda shot: worth(view, self.seat.preview(shot)), default=None)
        return known[target]

    def no_shot_card(self, target: str) -> Card:
        hex = self.seat.view.units[target].hex
        nearest = min(
            self.seat.view.all_counters(self.seat.side), key=lambda unit: unit.hex.distance(hex), default=None
        )
        title = f"No {'unit' if self.seat.sees_counters else 'face-up unit'} of yours has a shot at {target}"
        return refusal_card(title, self.seat.preview(Fire(nearest.id, target))) if nearest else Card(title)

    def card(self, order: Aim) -> Card:
        view, preview = self.seat.view, self.seat.preview(order)
        if isinstance(preview, Refused):
            return refusal_card(f"{order.unit} at {order.target if isinstance(order, Fire) else order.hex}", preview)
        card = explain.odds_card(view, with_cover(view, preview) if isinstance(order, Area) else preview)
        card.notes += [
            Note(f"{cost.label} (rule {cost.rule}).", warning=not cost.left) for cost in shot_costs(view, preview)
        ]
        card.notes += [note for kind in Reaction.__subclasses__() for note in kind.warnings(view, preview)]
        card.notes += [note for rule in view.rules.using(Rule.shot_notes) for note in rule.shot_notes(view, preview)]
        if isinstance(order, Area):
            card.notes.append(Note("Falls on any foot there, spotted or not."))
        if view.options.ammo is not False and not self.seat.sees_counters:
            card.title += ", if supplied"
            card.notes.append(
                Note(f"Ammunition is secret: it may be low or on its last shot. {PEEK_HINT}.", warning=True)
            )
        return card
