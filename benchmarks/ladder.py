"""A ladder of 100 players and 5,000 games, each with the replay of a whole battle: ``python -m benchmarks.ladder``."""

import os
import time
import zlib
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec import structs

from firefight.engine.words import Side
from firefight.files.games import open_file
from firefight.files.saves import save_bytes
from firefight.ladder.book import Ladder
from firefight.ladder.entering import enter
from firefight.ladder.records import played
from firefight.ladder.store import Store
from firefight.training.tries import Player

PLAYERS, GAMES = 100, 5000


def finished():
    save = open_file("example-river-crossing").save
    enter(save, {Side.US: "Player 1", Side.USSR: "Player 2"})
    return save


def fill(path):
    dice, save, names = Random(0), finished(), [f"Player {number + 1}" for number in range(PLAYERS)]
    first, packed = played(save, 0), zlib.compress(save_bytes(save))
    games = [
        structs.replace(
            first,
            id=f"g{number:012}",
            ticket=str(number),
            order=number,
            members=dict(zip(Side, dice.sample(names, 2), strict=True)),
            winner=dice.choice([*Side, None]),
        )
        for number in range(GAMES)
    ]
    Store(path).add([*games, *(Player(name, first.at) for name in names)], [(game.id, packed) for game in games])


def timed(label, work):
    start = time.process_time()
    result = work()
    print(f"{label}: {time.process_time() - start:.2f} s of processor time")
    return result


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["FIREFIGHT_HOME"] = folder
        fill(other := Path(folder, "other.db"))
        print(f"the file: {other.stat().st_size / 1e6:.0f} MB")
        timed("merging it all", lambda: Ladder().merge(other))
        timed("merging it again", lambda: Ladder().merge(other))
        season, save = timed("the standings", Ladder().season), finished()
        timed("recording a game", lambda: Ladder().record(save))
        timed("reading a replay", lambda: Ladder().replay(season.games[0]))
