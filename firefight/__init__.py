"""FIREFIGHT with six house rules. ``docs/api.md`` shows how to play it from Python."""

from firefight.engine.moves import Route
from firefight.engine.orders import BadOrder
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import Audience, Phase, Refused, Result, Side
from firefight.files.errors import FileError
from firefight.files.games import load, save
from firefight.game.game import Game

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
    "save",
]
