"""Clicks and keys in Crossing at Aufeld with open counters, given as real events: python -m benchmarks.inputs [SEED]

Every press of a mouse button or a key is one input, a drag included. Exits with 1 if a target is missed.
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random

import pygame
from msgspec import structs

from firefight import load
from firefight.board import Hex
from firefight.client.overlay.canvas import toward
from firefight.client.play.firing import Firing
from firefight.client.ui.dialog import Dialog
from firefight.engine.scenario import Hidden
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules.base.calls import Call
from firefight.rules.base.fire import Fire, Fired
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import Activated, FireTurn, MoveTurn, Pass, PhaseBegan
from tests.client.driver import Driver
from tests.client.hands import Mouse
from tests.tactician import order_for

MARCH_TARGET, GAME_TARGET = 10, 1.5
# The corners of a box round each half of the company, and the end of its trail.
TRAILS = [("2102", "2605", "1903"), ("2113", "2616", "1915")]
MOST_DECISIONS = 2000


class Counting(Driver):
    def __init__(self, seed: int) -> None:
        self.inputs: Counter[str] = Counter()
        self.purpose = "set-up"
        super().__init__()
        scenario = load("river-crossing", seed).scenario
        self.start(Game(structs.replace(scenario, options=structs.replace(scenario.options, hidden=Hidden.OPEN))))
        while self.game.view().phase == "setup":
            self.lift_curtain()
            self.play.draw = lambda surface: None
            self.press("space")
        self.inputs.clear()

    def post(self, kind, **fields) -> None:
        if kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.inputs[self.purpose] += 1
        super().post(kind, **fields)

    def decline(self) -> None:
        """S where it ends the phase, and otherwise Space. A caution is answered so that it does not come again."""
        self.press("s" if isinstance(self.game.view().question, FireTurn | MoveTurn) else "space")
        if isinstance(self.scene, Dialog):
            self.press("z" if any("stop asking" in label for label in self.labels()) else "return")

    def show(self, *hexes: Hex) -> None:
        camera = self.play.map.camera
        if not all(camera.viewport.inflate(-20, -20).collidepoint(camera.at(hex)) for hex in hexes):
            self.press("home")


def march(seed: int) -> Counter[str]:
    """From the first turn's first question until the last vehicle stands in its place. The US sits still."""
    window, trails = Counting(seed), list(TRAILS)
    autopilot = window.play.table.host.autopilots[Side.USSR]
    for _ in range(MOST_DECISIONS):
        view = window.game.view()
        if not (trails or autopilot.unfinished(window.game.view(Side.USSR))):
            break
        window.purpose = view.deciding.label
        window.lift_curtain()
        if view.question == MoveTurn(Side.USSR) and trails:
            hexes = [Hex.parse(hex) for hex in trails.pop(0)]
            window.show(*hexes)
            window.drag(window.at(hexes[0]), window.at(hexes[1]))
            window.click(window.at(hexes[2]))
        elif any(label.startswith("Go:") for label in window.labels()):
            window.press("space")
        else:
            window.decline()
    assert sum(unit.moved_on > 0 for unit in window.game.state.counters(Side.USSR)) == 10
    return window.inputs


def whole_game(seed: int) -> tuple[Counter[str], int]:
    """The scripted player orders each unit singly, with a facing for every vehicle."""
    window, dice, watching = Counting(seed), Random(seed), set()
    game = window.game
    for _ in range(MOST_DECISIONS):
        if not game.deciding:
            return window.inputs, _actions(game)
        window.lift_curtain()
        view = game.view()
        if view.deciding not in watching:
            watching.add(view.deciding)
            window.purpose = "standing orders"
            window.click_button("5+")
        order = order_for(view, dice)
        window.purpose = f"pass in {view.phase}" if order == Pass() else str(order).split()[0]
        _give(window, order)
    raise AssertionError("the game did not end")


def _actions(game: Game) -> int:
    """Each unit counts once in each turn in which it moves, fires or works."""
    turn, acted = 0, set()
    for event in (event for entry in game.entries for event in entry.events):
        if isinstance(event, PhaseBegan):
            turn = event.turn
        elif isinstance(event, Activated | Fired):
            acted.add((turn, event.unit))
    return len(acted)


def _give(window: Counting, order) -> None:
    view, hands = window.game.view(), Mouse(window)
    if order == Pass():
        window.decline()
    elif isinstance(order, Fire) and not view.units[order.unit].carrier:
        window.show(view.units[order.unit].hex, view.units[order.target].hex)
        if window.play.tool.part(Firing).known.best_at(order.target) != order:
            window.click(window.counter(order.unit))
        window.click(window.counter(order.target))
    elif isinstance(order, Move) and order.path:
        window.show(view.units[order.unit].hex, order.destination)
        goal = window.at(order.destination)
        if order.face or order.ending == "unload":
            window.click(window.counter(order.unit))
            if order.ending == "unload":
                window.press("u")
            window.drag(goal, goal + toward(order.face) * 40 if order.face else goal)
        else:
            window.drag(window.counter(order.unit), goal)
        window.go_ahead()
    else:
        if isinstance(order, Call) and not window.play.table.private:
            window.press("p")
            window.lift_curtain()
        window.show(*order.place.hexes if isinstance(order, Call) else [unit.hex for unit in view.counters()])
        hands.give(order)
    if window.game.view() is view and not order.free:
        raise AssertionError(f"'{order}' was not given: {window.play.notice[0]}")


def main() -> int:
    seed = int(sys.argv[1]) if sys.argv[1:] else 1
    marched = march(seed)
    print(f"The march: {marched['USSR']} Soviet inputs (target {MARCH_TARGET}), and {marched['US']} to pass for the US")
    sys.stdout.flush()
    inputs, acted = whole_game(seed)
    print(f"A game: {inputs.total()} inputs, {acted} actions, {inputs.total() / acted:.2f} each (target {GAME_TARGET})")
    print(", ".join(f"{purpose} {count}" for purpose, count in inputs.most_common()))
    return marched["USSR"] > MARCH_TARGET or inputs.total() > GAME_TARGET * acted


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FIREFIGHT_HOME"] = folder
        sys.exit(main())
