"""What a list of saved games says about each. Either player may read it, so it holds no secret."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from firefight.engine.scenario import Hidden
from firefight.engine.words import Audience, Side
from firefight.files.errors import FileError
from firefight.files.games import Opened, open_file
from firefight.files.shelf import is_example
from firefight.game.game import Game
from firefight.rules.base.victory import points


class Listing(NamedTuple):
    name: str
    when: str = ""
    players: str = ""
    standing: str = ""

    @property
    def facts(self) -> str:
        return " · ".join(part for part in (self.players, self.standing, self.when) if part)


def unread_listing(path: Path) -> Listing:
    return Listing(path.stem)


def read_listing(path: Path) -> Listing:
    try:
        return listing_of(open_file(path))
    except FileError:
        return Listing(path.stem, standing="Cannot be opened")


def listing_of(opened: Opened) -> Listing:
    save, when = opened.save, ""
    if is_example(opened.path):
        when = "Example"
    elif save.stamp:
        when = f"{datetime.fromtimestamp(save.stamp.modified / 1e9):%d %b %Y, %H:%M}"
    players = " v ".join(save.players.get(side) or side.label for side in Side)
    return Listing(save.title or save.game.scenario.name, when, players, standing_of(save.game))


def standing_of(game: Game) -> str:
    """The turn and score. In blind play too little of the score is known to both for it to say who leads."""
    if outcome := game.outcome:
        verdict = f"{outcome.winner.label} won" if outcome.winner else "Drawn"
        return f"{verdict} · {_score(outcome.points)}"
    view = game.view(Audience.BOTH)
    turn = f"Turn {view.turn} of {view.rules.length}"
    if view.options.hidden is Hidden.BLIND:
        return f"{turn} · score hidden"
    return f"{turn} · {_score({side: points(view, side) for side in Side})}"


def _score(totals: dict[Side, int]) -> str:
    return f"US {totals[Side.US]} : {totals[Side.USSR]} USSR"
