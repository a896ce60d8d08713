"""One game between two computer players, and the figures that are kept from it."""

from __future__ import annotations

from hashlib import blake2b
from typing import NamedTuple

from firefight.ai import player
from firefight.engine.scenario import Scenario
from firefight.engine.tables import UnitClass
from firefight.engine.words import Side
from firefight.files.games import new_game
from firefight.files.saves import Save, save_bytes
from firefight.game.game import Game
from firefight.rules.base.movement import Move
from firefight.rules.evasive import Evading
from firefight.simulation.influence import Influence


class Match(NamedTuple):
    """``keep`` asks for the game's save file too. With ``against``, each order is also tried under those rules."""

    scenario: Scenario
    us: str
    ussr: str
    seed: int
    keep: bool = False
    against: Scenario | None = None


class Played(NamedTuple):
    """``moves`` counts those of tanks and APCs, which could have been evasive. See ``Influence`` for the next two."""

    seed: int
    winner: Side | None
    points: dict[Side, int]
    losses: dict[Side, int]
    turns: int
    orders: int
    moves: int
    evasive_moves: int
    swayed_orders: int = 0
    barred_orders: int = 0
    save: bytes | None = None


def play(match: Match) -> Played:
    """Play from the scenario's opening position, since its own orders were written for other dice."""
    game = new_game(match.scenario, match.seed)
    players = {
        side: player(name, derived_seed(match.seed, f"player/{side}"))
        for side, name in zip(Side, match[1:3], strict=True)
    }
    moves = evasive_moves = 0
    influence = match.against and Influence(game, match.against)
    while side := game.deciding:
        view = game.view()
        order = players[side].decide(view).order
        if isinstance(order, Move) and order.path:
            mover = view.units[order.unit]
            moves += mover.type.kind in (UnitClass.TANK, UnitClass.APC)
            evasive_moves += bool(mover.tag(Evading))
        (influence or game).play(order)
    assert game.outcome
    return Played(
        seed=match.seed,
        winner=game.outcome.winner,
        points=game.outcome.points,
        losses={side: _losses(game, side) for side in Side},
        turns=game.state.turn - match.scenario.start.turn + 1,
        orders=len(game.entries) - 1,
        moves=moves,
        evasive_moves=evasive_moves,
        swayed_orders=influence.swayed if influence else 0,
        barred_orders=influence.barred if influence else 0,
        save=save_bytes(Save(game)) if match.keep else None,
    )


def derived_seed(seed: int, purpose: str) -> int:
    """Hashed, so that a player cannot work back to the dice."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=6).digest())


def _losses(game: Game, side: Side) -> int:
    return sum(unit.side is side and unit.destroyed and not unit.is_decoy for unit in game.state.units.values())
