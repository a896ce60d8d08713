"""Changes of seat in a blind game on one screen, played by key presses: python -m benchmarks.seats

Exits with 1 if the usual way of playing takes more than half as many as the first release did for the same orders.
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

from msgspec import structs

from firefight import load
from firefight.client.play.curtain import Curtain
from firefight.engine.scenario import Hidden
from firefight.engine.words import Phase
from firefight.game.game import Game, read_order
from firefight.rules.base.turn import Pass
from firefight.seat.seat import Seat
from tests.client.driver import Driver
from tests.tactician import order_for

BATTLE, SEED, TURNS = Path(__file__).with_name("crossing.yaml"), 1, 8
# The most orders for a side in a phase, and the changes of seat that the first release took for that script.
RELEASE = {1: 56, 3: 84, 12: 98}
PHASES = list(Phase)
STOPS = {"f": Phase.FIRE, "m": Phase.MOVEMENT, "a": Phase.ARTILLERY}


class Scripted(NamedTuple):
    when: tuple[int, int]
    side: str
    text: str


def new_game():
    scenario = load(BATTLE, SEED).scenario
    return Game(structs.replace(scenario, options=structs.replace(scenario.options, hidden=Hidden.BLIND, watch=4)))


def now(game):
    return game.view().turn, PHASES.index(game.view().phase)


def is_running(game):
    return game.deciding and game.view().turn <= TURNS


def write_script(most):
    """At most so many orders for a side in a phase. Nobody evades, since when that is declared alters the game."""
    game, dice, script, given = new_game(), Random(SEED), [], Counter()
    while is_running(game):
        order, key = order_for(game.view(), dice), (now(game), game.deciding)
        if str(order).split()[0] not in ("pass", "evade") and given[key] < most:
            given[key] += 1
            script.append(Scripted(*key, str(order)))
            game.play(order)
        else:
            game.play(Pass())
    return script


def hand_over_key(window, back_at, player):
    """Never one that would miss an order of the side's."""
    table, (turn, phase) = window.play.table, now(window.game)
    if player == "earliest":
        return "h"
    usual = Seat(table, table.seated).usual_stop()
    if player == "usual" and (usual is None or (usual.turn, PHASES.index(usual.phase)) <= back_at):
        return "space"
    stops = {
        key: (turn + (PHASES.index(stop) <= phase), PHASES.index(stop))
        for key, stop in STOPS.items()
        if window.app.buttons.has_key(key)
    }
    return max((key for key in stops if stops[key] <= back_at), key=stops.get, default="h")


def seat_changes(script, player):
    """The changes of seat, and how many hand-overs took another answer than Space.

    The ``usual`` player presses Space, unless it has an order to give sooner than Space would bring it back. The
    ``earliest`` always asks for its next decision. ``foresight`` skips and stays away whenever that loses no order.
    """
    window, left, changes, answers = Driver((960, 540)), list(script), 0, 0
    game = window.start(new_game())
    # Drawing the map would take most of the time.
    window.play.draw = lambda surface: None
    while is_running(game):
        side = window.play.table.seated
        back_at = next((order.when for order in left if order.side == side), (TURNS + 1, len(PHASES)))
        if isinstance(window.scene, Curtain):
            changes += game.view().phase is not Phase.SETUP
            window.press("return")
        elif window.scene is not window.play:
            window.press("return")
        elif window.play.active_tool is None:
            key = hand_over_key(window, back_at, player)
            answers += key != "space"
            window.press(key)
        elif left and left[0][:2] == (now(game), side) and read_order(left[0].text, game.view()).allowed(game.view()):
            window.press("/")
            window.type(left.pop(0).text)
            window.press("return")
        else:
            skip = player == "foresight" and back_at > now(game) and "Skip rest of phase" in window.labels()
            window.press("s" if skip else "space")
    played = [order for order in window.orders if order not in ("pass", "later")]
    assert played == [order.text for order in script], "the window played other orders"
    window.app.home()
    return changes, answers


def main():
    print(f"{BATTLE.name}, blind, the {TURNS} turns after set-up")
    print("| orders | checksum | first release | usual | its answers other than Space | earliest | foresight |")
    print("|---|---|---|---|---|---|---|")
    missed = False
    for most, release in RELEASE.items():
        script = write_script(most)
        checksum = crc32(" ".join(order.text for order in script).encode())
        usual, answers = seat_changes(script, "usual")
        others = " | ".join(str(seat_changes(script, player)[0]) for player in ("earliest", "foresight"))
        print(f"| {len(script)} | {checksum:08x} | {release} | {usual} | {answers} | {others} |", flush=True)
        missed |= 2 * usual > release
    return missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FIREFIGHT_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        sys.exit(main())
