"""Computer players. Each decides from its own side's view, and never sees the game, its seed or its dice."""

from firefight.ai.commander import Commander
from firefight.ai.decision import Decision, Player
from firefight.ai.greedy import GreedyPlayer
from firefight.ai.random_player import RandomPlayer
from firefight.ai.skill import SKILLS

__all__ = ["DEFAULT_LEVEL", "LEVELS", "NAMES", "Decision", "Player", "player"]

LEVELS = ("recruit", "veteran", "elite")
DEFAULT_LEVEL = "veteran"
NAMES = (*LEVELS, "computer", "random", "greedy")


def player(name: str, seed: int = 0, concedes: bool = False) -> Player:
    """A new player for one side of one game. ``computer`` is the default level.

    An opponent ``concedes`` a hopeless game. A hint must not, nor a game whose points are to be counted.
    """
    if name not in NAMES:
        raise ValueError(f"'{name}' is not a player; choose one of {', '.join(NAMES)}")
    if name == "random":
        return RandomPlayer(seed)
    if name == "greedy":
        return GreedyPlayer(seed)
    return Commander(SKILLS[DEFAULT_LEVEL if name == "computer" else name], seed, concedes)
