"""Every unit lost, and to what."""

from typing import NamedTuple

from firefight.engine.shots import Odds
from firefight.engine.tables import Tables
from firefight.engine.units import Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Result, count_of
from firefight.game.game import Game
from firefight.reports.figures.replay import replay
from firefight.rules.base.results import Destroyed

_UNSEEN = "Not seen"


class Loss(NamedTuple):
    turn: int
    unit: Unit
    cause: str


def losses(game: Game, audience: Audience = Audience.UMPIRE) -> list[Loss]:
    """The losses that the audience saw, in the order in which they fell. A dummy is no loss."""
    lost, causes, latest = [], {}, None
    for event, state in replay(game):
        line = event.tell(Witness(state, audience))
        if line is None:
            continue
        if attack := line.attack:
            second_hit = " (Kf and Kms together)" if attack.result in (Result.KF, Result.KMS) else ""
            causes[attack.target] = _cause(attack.odds, state.tables) + second_hit if attack.odds else _UNSEEN
        elif isinstance(event, Destroyed):
            unit = state.units[event.unit]
            # A rule that takes a unit without an attack has just said why, in a notice at its hex.
            if (
                latest
                and latest.cue
                and not latest.attack
                and latest.cue.kind == "notice"
                and latest.cue.at == unit.hex
            ):
                causes[unit.id] = latest.text.removesuffix(".")
            lost.append(Loss(state.turn, unit, causes.get(unit.id, _UNSEEN)))
        latest = line
    return lost


def _cause(odds: Odds, tables: Tables) -> str:
    distance = count_of(odds.origin.distance(odds.at.hexes[0]) + odds.off_map, "hex") if odds.origin else ""
    weapon = tables.weapon_name(odds.weapon or "")
    return odds.kind.cause.format(by=odds.by, target=odds.target, at=odds.at, weapon=weapon, range=distance)
