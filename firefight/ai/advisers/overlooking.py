"""G15: where a team goes off the map, and the shots that cross the edge."""

from collections.abc import Iterator

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision
from firefight.ai.situation import Situation
from firefight.board import Hex
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Refused
from firefight.rules.base.batteries import batteries_of
from firefight.rules.base.fire import Fire
from firefight.rules.base.reaction import Reaction
from firefight.rules.base.sight import lines_between
from firefight.rules.base.turn import FireTurn
from firefight.rules.guest.off_board.positions import OffBoard, OffBoardNumbers
from firefight.rules.guest.off_board.sending import Divert, SetUpOffBoard, Try, posted_at

USUAL_HEIGHT = 2
MOST_TRIED = 12
WORTH_GOING = 0.35
"""The share of the ground that matters which a position must cover."""

WORTH_A_MOVE = 0.1
"""The least worth that a shot off the map must take, from a unit that would rather move."""


class Overlooking(Adviser):
    rules = (OffBoard,)

    def setting_up(self, situation: Situation) -> Decision | None:
        return _best_position(situation)

    def answer(self, situation: Situation, plan: Planner) -> Decision | None:
        view = situation.view
        if isinstance(view.question, FireTurn) and (going := _best_position(situation)):
            return going
        return _taken(list(_shots(situation))) if isinstance(view.question, Reaction) else None

    def instead_of_firing(self, situation: Situation, plan: Planner) -> Decision | None:
        """These shots wait on a check, so the surer ones on the map go first."""
        units = situation.view.units
        return _taken(
            [shot for shot in _shots(situation) if shot[0] >= WORTH_A_MOVE or _stays(units[shot[1].unit], plan)]
        )


def _stays(unit: Unit, plan: Planner) -> bool:
    return not (unit.on_map and plan(unit))


def _shots(situation: Situation) -> Iterator[tuple[float, Fire, Odds]]:
    """Those to and from positions off the map, each with the worth that it takes less its ammunition."""
    view = situation.view
    for target in view.all_counters(situation.side.enemy):
        for firer in view.in_play(situation.side):
            if firer.off_map or target.off_map:
                try:
                    odds = (order := Fire(firer.id, target.id)).check(view)
                except Refused:
                    continue
                price = sum(adviser.price_of_shot(view, odds) for adviser in situation.advisers) * odds.chance_to_fire
                yield situation.worth(target) * situation.gunnery.harm_of(odds) - price, order, odds


def _taken(shots: list[tuple[float, Fire, Odds]]) -> Decision | None:
    if not shots:
        return None
    gain, order, odds = max(shots, key=lambda shot: shot[0])
    why = f"{order.unit} can fire across the map's edge at {order.target}, if it passes its check: {odds.in_words()}."
    return Decision(order, why) if gain > 0 else None


def _best_position(situation: Situation) -> Decision | None:
    """Only a team that fires further than it walks goes, and only while enough stay to hold the ground."""
    view, by_team = situation.view, dict[str, list[SetUpOffBoard | Divert]]()
    for kind in (SetUpOffBoard, Divert):
        for order in kind.candidates(view):
            by_team.setdefault(str(order.actor), []).append(order)
    own = [
        unit for unit in view.units.values() if unit.side is situation.side and not (unit.destroyed or unit.is_decoy)
    ]
    if not by_team or 3 * (1 + sum(unit.off_map for unit in own)) > len(own):
        return None
    ground = _ground_that_matters(situation)
    for name, orders in by_team.items():
        team, rated = view.units[name], []
        legal = [order for order in orders if order.allowed(view)]
        for order in legal[:: 1 + len(legal) // MOST_TRIED]:
            attempt: Try = order.check(view)
            if (share := _covered(view, team, order.hex, ground)) >= WORTH_GOING:
                rated.append((share * attempt.chance(view, team), order))
        if rated:
            best = max(rated, key=lambda pair: pair[0])[1]
            return Decision(best, f"From off the map beside {best.hex}, {name} overlooks the ground that matters.")
    return None


def _ground_that_matters(situation: Situation) -> list[Hex]:
    view = situation.view
    places = [*situation.stakes, *(contact.unit.hex for contact in situation.contacts)]
    middle = Hex.at(view.board.columns // 2 + 1, view.board.rows // 2 + 1)
    return sorted({hex for place in places or [middle] for hex in view.board.around(place, 2)})


def _covered(view: View, team: Unit, edge: Hex, ground: list[Hex]) -> float:
    """The share of that ground that it would see and reach. One with no long weapon goes only to observe."""
    weapons = [view.tables.weapons[name] for name in team.type.weapons]
    longest = max(
        (reach for weapon in weapons for armour in ("tank", "foot") for reach in weapon.bands(armour)), default=0
    )
    reach = longest - OffBoardNumbers.of(view).hexes
    if reach <= 0 and batteries_of(view, team.side):
        reach = view.board.columns + view.board.rows
    clear = lines_between(view, posted_at(view, team, edge, USUAL_HEIGHT)).survey(edge, ground)
    return sum(clear[hex] and edge.distance(hex) <= reach for hex in ground) / max(1, len(ground))
