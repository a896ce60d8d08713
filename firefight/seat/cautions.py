"""What an order would throw away, so that a front end can ask first. It is judged from the screen's view."""

from collections.abc import Collection
from typing import Any, NamedTuple

from firefight.engine.moves import Route
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Phase, Side, count_of, listed
from firefight.rules.base.going import can_move
from firefight.rules.base.setup import mines_of, setting_up
from firefight.rules.base.turn import MoveTurn
from firefight.seat.absence import Stop
from firefight.seat.threats import shots_to_come

_MOST_NAMED = 6


class Caution(NamedTuple):
    title: str
    text: str
    proceed: str
    """The label of the button that gives the order all the same."""

    routine: bool = False
    """A side that holds its ground meets it every turn, so it may ask not to be told again."""


def before_moving(view: View, preview: Any) -> Caution | None:
    if not isinstance(preview, Route):
        return None
    unit = view.units[preview.unit]
    losses = _lost_by_moving(unit) + ([] if preview.legs else _lost_by_staying(unit))
    return Caution(f"Use {unit.id}'s move?", " ".join(losses), "Go ahead") if losses else None


def before_passing(view: View, side: Side, for_good: bool, planned: Collection[str] = ()) -> Caution | None:
    """``for_good`` means that the side is unlikely to be asked again. The ``planned`` units will move first."""
    if isinstance(view.question, MoveTurn):
        return _before_ending_movement(view, side, for_good, planned)
    return _before_ending_set_up(view, side)


def _before_ending_set_up(view: View, side: Side) -> Caution | None:
    for deployment in setting_up(view):
        if deployment.side is side and (left := deployment.mines - len(mines_of(view, side))) > 0:
            text = f"The {side.label} has {count_of(left, 'minefield')} still to lay. Go back and choose Mines."
            return Caution(f"End the {side.label}'s set-up?", text, "Go ahead")
    return None


def before_leaving(view: View, side: Side, until: Stop, planned: Collection[str]) -> Caution | None:
    """Before a side is passed for until then, if it would lose shots or moves by it."""
    moves, targets = _before_missing_movement(view, side, until, planned), _targets_missed(view, side, until)
    if not targets:
        return moves
    text = f"The {side.label} has a shot at {listed(targets)}. {moves.text if moves else ''}".strip()
    return Caution("Pass the fire phase?", text, "Hold fire")


def _targets_missed(view: View, side: Side, until: Stop) -> list[str]:
    """A side that has just passed in the fire phase has seen its shots, and declined them."""
    next_turn = view.phase is not Phase.FIRE
    if not until.is_after(Stop(view.turn + next_turn, Phase.FIRE)) or (not next_turn and side in view.passed):
        return []
    return sorted({shot.odds.target for shot in shots_to_come(view, side, next_turn) if shot.odds.target})


def _before_missing_movement(view: View, side: Side, until: Stop, planned: Collection[str]) -> Caution | None:
    turn = view.turn + Stop(view.turn, view.phase).is_after(Stop(view.turn, Phase.MOVEMENT))
    if not until.is_after(Stop(turn, Phase.MOVEMENT)):
        return None
    if turn == view.turn and view.phase is not Phase.SETUP:
        just_passed = view.phase is Phase.MOVEMENT and side in view.passed
        asked_already = just_passed and _before_ending_movement(view, side, False, planned)
        return None if asked_already else _before_ending_movement(view, side, True, planned)
    text = f"The {side.label} would make {'only its planned moves' if planned else 'no move'} in turn {turn}."
    return Caution(f"Pass turn {turn}'s movement?", text, "End movement", routine=True)


def _before_ending_movement(view: View, side: Side, for_good: bool, planned: Collection[str]) -> Caution | None:
    idle = [unit for unit in _unmoved(view, side) if unit.id not in planned]
    title, proceed = f"End the {side.label}'s movement?", "End movement"
    if losses := [loss for unit in idle for loss in _lost_by_staying(unit)]:
        return Caution(title, " ".join(losses), proceed)
    if not (for_good or side.enemy in view.passed or not (_unmoved(view, side.enemy) or _blanks(view, side.enemy))):
        return None
    names = [unit.id for unit in idle if not _lost_by_moving(unit)]
    blanks = 0 if planned else _blanks(view, side)
    if not (names or blanks):
        return None
    who = count_of(len(names) + blanks, "counter") if blanks or len(names) > _MOST_NAMED else listed(names)
    return Caution(title, f"{who} could still move in this turn.", proceed, routine=True)


def _unmoved(view: View, side: Side) -> list[Unit]:
    return [unit for unit in view.counters(side) if not unit.action and can_move(view, unit)]


def _blanks(view: View, side: Side) -> int:
    return sum(blank.side is side and not blank.moved for blank in view.blanks)


def _lost_by_moving(unit: Unit) -> list[str]:
    return [loss for tag in unit.tags if (loss := tag.lost_by_moving(unit))]


def _lost_by_staying(unit: Unit) -> list[str]:
    return [loss for tag in unit.tags if (loss := tag.lost_by_staying(unit))]
