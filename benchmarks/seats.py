"""Changes of seat in a blind game on one screen, played by key presses: python -m benchmarks.seats

To count an older checkout, run this file with that checkout as PYTHONPATH. Equal checksums mean the same orders.
"""

import os
import tempfile
from collections import Counter
from itertools import pairwise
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
from tests.client.driver import Driver
from tests.tactician import order_for

BATTLE, SEED, TURNS = "river-crossing", 1, 8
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


def hand_over_key(window, back_at):
    """The latest stop on offer that misses none of the side's orders."""
    turn, phase = now(window.game)
    stops = {
        key: (turn + (PHASES.index(stop) <= phase), PHASES.index(stop))
        for key, stop in STOPS.items()
        if window.app.buttons.has_key(key)
    }
    return max((key for key in stops if stops[key] <= back_at), key=stops.get, default="space")


def seat_changes(script, foresight):
    """With ``foresight`` a side uses Skip rest of phase and Pass until, whenever that loses it no order."""
    window, left, changes = Driver((960, 540)), list(script), 0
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
            window.press(hand_over_key(window, back_at) if foresight else "space")
        elif left and left[0][:2] == (now(game), side) and read_order(left[0].text, game.view()).allowed(game.view()):
            window.press("/")
            window.type(left.pop(0).text)
            window.press("return")
        else:
            skip = foresight and back_at > now(game) and "Skip rest of phase" in window.labels()
            window.press("s" if skip else "space")
    played = [order for order in window.orders if order not in ("pass", "later")]
    assert played == [order.text for order in script], "the window played other orders"
    window.app.home()
    return changes


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(FIREFIGHT_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        print(f"{BATTLE}, blind, the {TURNS} turns after set-up")
        print("| most orders a phase | orders | checksum | fewest possible | Pass only | with foresight |")
        print("|---|---|---|---|---|---|")
        for most in (1, 3, 12):
            script = write_script(most)
            fewest = sum(one.side != other.side for one, other in pairwise(script))
            checksum = crc32(" ".join(order.text for order in script).encode())
            counts = " | ".join(str(seat_changes(script, foresight)) for foresight in (False, True))
            print(f"| {most} | {len(script)} | {checksum:08x} | {fewest} | {counts} |", flush=True)
