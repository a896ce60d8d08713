"""Whether a side plainly has nothing to do, so that the client may pass for it.

Passing unasked is seen by the other player, so this is judged from a view that both may know. Wherever a secret could
give the side something to do, the answer is no.
"""

from collections.abc import Collection

from firefight.engine.orders import AnyOrder
from firefight.engine.scenario import Darkness, Hidden
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.game.game import legal_orders
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.fire import Area, Fire
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.movement import Move
from firefight.rules.base.sight import sight_lines
from firefight.rules.base.turn import FireTurn, MoveTurn
from firefight.seat.artillery import has_shells

_LONG_SHOT = 3


def has_nothing_to_do(view: View, has_batteries: bool, waived: Collection[type] = ()) -> bool:
    """``waived`` are the kinds of order that the side has asked not to be kept waiting for."""
    question = view.question
    if question is None or not _has_no_basic_order(view, question.side, has_batteries, waived):
        return False
    kinds = [kind for rule in view.rules for kind in rule.orders if kind.offer or rule.option]
    kinds = [kind for kind in kinds if isinstance(question, kind.answers) and kind not in waived]
    if isinstance(question, CallMissions):
        kinds = [kind for kind in kinds if "battery" not in kind.__struct_fields__]
    return not (any(_might_give(view, question.side, kind) for kind in kinds) or any(legal_orders(view, kinds)))


def has_only_long_shots(view: View) -> bool:
    """Whether the question is a shot after a move, and none of those shots is above column 3."""
    if not isinstance(view.question, HaltShot):
        return False
    shots = (order.check(view) for order in legal_orders(view, [Fire]))
    return all(odds.on_table and odds.column <= _LONG_SHOT for odds in shots)


def _has_no_basic_order(view: View, side: Side, has_batteries: bool, waived: Collection[type]) -> bool:
    """Whether there is nothing to do with the hand-made tools."""
    match view.question:
        case CallMissions():
            spent = not any(battery.mission or has_shells(view, battery) for battery in batteries_of(view, side))
            too_late = view.turn >= view.rules.last_turn
            return not has_batteries or too_late or (view.knows_secrets_of(side) and spent)
        case HaltShot():
            return not any(legal_orders(view, [Fire]))
        case FireTurn():
            return not (any(legal_orders(view, [Fire])) or (Area not in waived and _might_fire(view, side)))
        case MoveTurn():
            return not (_might_move(view, side) or any(legal_orders(view, [Move])))
    return bool(view.question and view.question.routine)


def _might_give(view: View, side: Side, kind: type[AnyOrder]) -> bool:
    """Whether a face-down counter, or a secret of a face-up one or of the side, could allow an order of that kind."""
    if view.sees_counters_of(side):
        return False
    if not kind.secret:
        return _has_blanks(view, side)
    if kind.free or not kind.has_subject():
        return True
    return _has_blanks(view, side) or any(not unit.action or unit.type.carries for unit in view.all_counters(side))


def _has_blanks(view: View, side: Side) -> bool:
    return any(blank.side is side and not blank.moved for blank in view.all_blanks)


def _might_fire(view: View, side: Side) -> bool:
    """Area fire at what is not spotted, and anything that a face-down counter or a passenger could do."""
    if view.options.hidden is Hidden.OPEN:
        unspotted = {unit.hex for unit in view.counters(side.enemy) if not unit.spotted}
        return any(order.hex in unspotted and order.allowed(view) for order in Area.candidates(view))
    if view.options.hidden is not Hidden.FACE_DOWN:
        return view.options.hidden is Hidden.BLIND and any(legal_orders(view, [Area]))
    if view.blanks_off_map or any(unit.off_map for unit in view.units.values()):
        # The lines of a position off the map depend on its height, which may be secret.
        return _has_blanks(view, side) or any(not unit.action for unit in view.all_counters(side))
    unknown = [blank.hex for blank in view.blanks if blank.side is side]
    unknown += [unit.hex for unit in view.counters(side) if unit.type.carries]
    ready = [unit.hex for unit in view.counters(side) if not unit.action and not unit.firepower_kill]
    if view.options.night is not Darkness.OFF:
        return bool(unknown or ready)
    blanks = [blank.hex for blank in view.blanks if blank.side is not side]
    spotted, clear = [unit.hex for unit in view.counters(side.enemy)], sight_lines(view).clear
    return any(clear(own, enemy) for own in unknown + ready for enemy in blanks) or any(
        clear(own, enemy) for own in unknown for enemy in spotted
    )


def _might_move(view: View, side: Side) -> bool:
    """A face-down counter may move, an immobile carrier may have passengers, and any team may know of mines."""
    if view.sees_counters_of(side):
        return False
    unspent = [unit for unit in view.counters(side) if not unit.action]
    return _has_blanks(view, side) or any(
        unit.is_team or (unit.type.carries and not unit.held_down) for unit in unspent
    )
