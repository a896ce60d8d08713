"""Clicks and keys in Crossing at Aufeld with open counters, given as real events: python -m benchmarks.inputs

Every press of a mouse button or a key is one input, a drag included. Exits with 1 if a target is missed.
The first count is of a player who uses no shortcut but Skip rest of phase, and the second of one who uses them all.
The game is the one in inputs.txt, by the scripted player. It is fixed, so that being asked less cannot change it.
"""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec import structs

from firefight import load
from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import toward
from firefight.client.play.firing import Firing
from firefight.client.play.gunnery import KIND_KEYS, Gunnery
from firefight.client.ui.dialog import Dialog
from firefight.engine.agenda import Question
from firefight.engine.orders import AnyOrder
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.game.game import Game, read_order
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.calls import Call
from firefight.rules.base.fire import Fire, Fired
from firefight.rules.base.movement import Move
from firefight.rules.base.turn import Activated, FireTurn, MoveTurn, Pass, PhaseBegan
from firefight.rules.bridge_layers import Lay
from firefight.seat.artillery import KIND_LABELS
from firefight.seat.routing import toward_enemy
from tests.client.driver import Driver
from tests.client.hands import Mouse

MARCH_TARGET, GAME_TARGET = 10, 1.5
# The corners of a box round each half of the company, and the end of its trail.
TRAILS = [("2102", "2605", "1903"), ("2113", "2616", "1915")]
MOST_DECISIONS, SEED = 2000, 1
ORDERS = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()


class Counting(Driver):
    def __init__(self) -> None:
        self.inputs: Counter[str] = Counter()
        self.purpose = "set-up"
        super().__init__()
        scenario = load(Path(__file__).with_name("crossing.yaml"), SEED).scenario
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
        """S where it ends the phase, and otherwise Space."""
        self.press("s" if isinstance(self.game.view().question, FireTurn | MoveTurn) else "space")
        self.end_cautions()

    def end_cautions(self) -> None:
        """A caution is answered so that it does not come again."""
        if isinstance(self.scene, Dialog):
            self.press("z" if any("stop asking" in label for label in self.labels()) else "return")


def march() -> Counter[str]:
    """From the first turn's first question until the last vehicle stands in its place. The US sits still."""
    window, trails = Counting(), list(TRAILS)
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


class Step(NamedTuple):
    """An order that the player had to give, and the number of entries that the game had then."""

    entries: int
    turn: int
    question: Question
    order: AnyOrder


def whole_game() -> tuple[Counting, list[Step]]:
    """Each unit is ordered singly, with a facing for every vehicle."""
    window, steps = Counting(), []
    for view in _decisions(window):
        entries = len(window.game.entries)
        steps.append(Step(entries, view.turn, view.question, read_order(ORDERS[entries - 1], view)))
        window.purpose = _purpose(view, steps[-1].order)
        _give(window, steps[-1].order)
    assert window.orders == ORDERS, "the window gave another game"
    return window, steps


def with_shortcuts(played: Game, steps: list[Step]) -> Counting:
    """The very same orders, from a player who knows the shortcuts and which questions it will not need."""
    window = Counting()
    asking_again: set[float] = set()
    for view in _decisions(window):
        entries = len(window.game.entries)
        window.purpose = _purpose(view, order := read_order(ORDERS[entries - 1], view))
        if entries in asking_again and window.play.tool.seat.autopilot.waived:
            window.click_button("Ask again")
        if order == Pass() and isinstance(view.question, CallMissions) and window.play.table.private:
            steps = _plan_fire(window, steps)
        if view.question.routine and (until := _unwanted_until(steps, entries)):
            asking_again.add(until)
            window.press("z")
        elif order == Pass() and isinstance(view.question, FireTurn) and "Stop asking" in window.labels():
            window.press("z")
        elif "Hold ground" in window.labels() and _sits_still(steps, view):
            window.click_button("Hold ground")
            window.end_cautions()
        elif not _give_quickly(window, order):
            _give(window, order)
    assert window.game.entries == played.entries, "the shortcuts gave another game"
    return window


def _sits_still(steps: list[Step], view: View) -> bool:
    """Whether the side makes no move before the next shot."""
    for step in (step for step in steps if step.turn >= view.turn):
        if isinstance(step.order, Fire) and step.turn > view.turn:
            return step.turn > view.turn + 1
        if step.question == view.question and step.order != Pass():
            return False
    return False


def _plan_fire(window: Counting, steps: list[Step]) -> list[Step]:
    """Plan each battery's unbroken run of calls in the next turns. Returns the steps that are left to give."""
    view, hands, gunnery = window.game.view(), Mouse(window), window.play.tool.part(Gunnery)
    calls = {(step.order.battery, step.turn): step for step in steps if isinstance(step.order, Call)}
    window.purpose, planned = "call", []
    for battery in batteries_of(view, view.deciding):
        turn = view.turn + 1
        while battery.mission and (step := calls.get((battery.key, turn))):
            window.show(step.order.place)
            if not gunnery.battery.mission:
                hands.battery(battery.key)
            if gunnery.plan_at(Cursor(step.order.place)).kind is not step.order.kind:
                window.press(KIND_KEYS[step.order.kind])
            hands.point(step.order.place)
            planned.append(step)
            turn += 1
    window.purpose = _purpose(view, Pass())
    return [step for step in steps if step not in planned]


def _unwanted_until(steps: list[Step], entries: int) -> float | None:
    """When to press Ask again, if Stop asking would save inputs at the question that is asked now."""
    ahead = [step for step in steps if step.entries >= entries]
    question, passes, chance = ahead[0].question, 0, None
    for step in (step for step in ahead if step.question.side is question.side):
        if type(step.question) is type(question):
            if step.order != Pass():
                return chance if passes > 2 else None
            passes, chance = passes + 1, None
        elif isinstance(step.question, FireTurn | MoveTurn):
            chance = step.entries
    return inf


def _decisions(window: Counting) -> Iterator[View]:
    """The deciding side's view at each question. Each side begins by setting its standing orders."""
    watching = set()
    for _ in range(MOST_DECISIONS):
        if not window.game.deciding:
            return
        window.lift_curtain()
        view = window.game.view()
        if view.deciding not in watching:
            watching.add(view.deciding)
            window.purpose = "standing orders"
            window.click_button("5+")
        yield view
    raise AssertionError("the game did not end")


def _purpose(view: View, order: AnyOrder) -> str:
    return f"pass in {view.phase}" if order == Pass() else str(order).split()[0]


def _give_quickly(window: Counting, order: AnyOrder) -> bool:
    """Returns whether the order has a shorter way than ``_give`` takes."""
    view, hands, tool = window.game.view(), Mouse(window), window.play.tool
    if isinstance(order, Call):
        if not window.play.table.private:
            window.press("c")
            window.lift_curtain()
        window.show(*order.place.hexes)
        gunnery = window.play.tool.part(Gunnery)
        if gunnery.call_at(Cursor(order.place)).kind is not order.kind:
            hands.battery(order.battery)
            hands.use(KIND_LABELS[order.kind])
        hands.until(lambda: gunnery.call_at(Cursor(order.place)) == order, lambda: hands.use("Next battery"))
        hands.point(order.place)
    elif isinstance(order, Lay):
        window.show(*order.hexside.hexes)
        window.drag(window.counter(order.unit), window.at(order.hexside.across_from(view.units[order.unit].hex)))
    elif isinstance(order, Move) and order.ending == "unload" and not order.path:
        window.show(view.units[order.unit].hex)
        window.click(window.counter(order.unit))
        hands.use("Unload here")
    elif isinstance(order, Move) and order.face and order.ending != "unload":
        if order.face is not toward_enemy(tool.seat.view, view.deciding, order.destination):
            return False
        window.show(view.units[order.unit].hex, order.destination)
        if tool.seat.autopilot.faces_enemy:
            window.drag(window.counter(order.unit), window.at(order.destination))
        else:
            window.click(window.counter(order.unit))
            window.press("e")
            window.click(window.at(order.destination))
    else:
        return False
    window.go_ahead()
    return True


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
    marched = march()
    print(f"The march: {marched['USSR']} Soviet inputs (target {MARCH_TARGET}), and {marched['US']} to pass for the US")
    sys.stdout.flush()
    plain, steps = whole_game()
    quick, acted = with_shortcuts(plain.game, steps), _actions(plain.game)
    for name, inputs in (("A game", plain.inputs), ("The same orders, with shortcuts", quick.inputs)):
        each = inputs.total() / acted
        print(f"{name}: {inputs.total()} inputs, {acted} actions, {each:.2f} each (target {GAME_TARGET})")
        print("  " + ", ".join(f"{purpose} {count}" for purpose, count in inputs.most_common()))
    return marched["USSR"] > MARCH_TARGET or quick.inputs.total() > GAME_TARGET * acted


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FIREFIGHT_HOME"] = folder
        sys.exit(main())
