"""FIREFIGHT with six house rules. ``docs/api.md`` shows how to play it from Python."""

from typing import TYPE_CHECKING

from firefight.engine.moves import Route
from firefight.engine.orders import BadOrder
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import Audience, Phase, Refused, Result, Side
from firefight.files.errors import FileError
from firefight.files.games import load, save
from firefight.game.game import Game

if TYPE_CHECKING:
    from firefight.ai import Player

__all__ = [
    "Audience",
    "BadOrder",
    "FileError",
    "Game",
    "Odds",
    "Phase",
    "Refused",
    "Result",
    "Route",
    "Side",
    "View",
    "load",
    "player",
    "save",
]


def player(level: str, seed: int = 0) -> "Player":
    """A new computer player for one side of one game. ``player.decide(view).order`` is its order."""
    # Most commands need no computer, and start sooner without it.
    from firefight import ai

    return ai.player(level, seed, concedes=True)
