"""What each house rule did apart from shifting shots, counted for each side."""

from collections.abc import Callable, Iterator
from typing import Literal

from firefight.board import Hex, Hexside
from firefight.engine.rule import Rule
from firefight.engine.shots import AttackKind
from firefight.engine.units import Unit
from firefight.engine.words import Result, Side
from firefight.game.game import Game
from firefight.reports.figures.replay import replay
from firefight.rules.base.batteries import Battery
from firefight.rules.base.march import Entered
from firefight.rules.base.mines import Minefield, MinesCleared
from firefight.rules.base.overrun import Repulsed
from firefight.rules.base.results import Attacked, Destroyed
from firefight.rules.base.shellfire import CallMade, MissionLanded
from firefight.rules.base.spotting import DummyLeft
from firefight.rules.base.turn import Activated, ActivationEnded, ChainBegan, Passed
from firefight.rules.bridge_layers import BridgeLaid, BridgeLayers, LaidBridge, LayingBegan, LayingStopped
from firefight.rules.evasive import EvasionDeclared, EvasionEnded, EvasiveManoeuvre
from firefight.rules.facing import Facing, FacingNumbers, Turned
from firefight.rules.hexside_mines import HexsideMines
from firefight.rules.initiative import Initiative, InitiativeNumbers
from firefight.rules.target_lists import TargetLists


class Tally:
    """Named figures for each side, and a sentence for each occasion worth one."""

    def __init__(self, *names: str) -> None:
        self.figures = {name: dict.fromkeys(Side, 0.0) for name in names}
        self.occasions: list[str] = []

    def add(self, name: str, side: Side, amount: float = 1) -> None:
        self.figures.setdefault(name, dict.fromkeys(Side, 0.0))[side] += amount

    def tell(self, turn: int, sentence: str) -> None:
        self.occasions.append(f"Turn {turn}: {sentence}")


def hexside_mines(game: Game) -> Tally:
    tally = Tally(
        tried := "Mined hexsides it tried to cross",
        stopped := "Crossings stopped",
        lost := "Units lost to them",
        cleared := "Mined hexsides it cleared",
    )
    struck = worker = None
    for event, state in replay(game):
        match event:
            case Attacked(odds, _, result) if isinstance(odds.at, Hexside) and odds.target:
                struck = state.units[odds.target]
                tally.add(tried, struck.side)
                tally.add(stopped, struck.side, result is not Result.NONE)
                fate = "crosses" if result is Result.NONE else "is stopped at"
                tally.tell(state.turn, f"{struck.id} {fate} {odds.at}. {result.label}.")
            case Attacked():
                struck = None
            case Destroyed(unit) if struck and struck.id == unit:
                tally.add(lost, struck.side)
            case DummyLeft(unit, False):
                dummy = state.units[unit]
                # Only mines remove a dummy unseen, and the event does not say which: these, unless it drove into some.
                if not (dummy.entered_hex and dummy.hex in state.all(Minefield)):
                    tally.add(tried, dummy.side)
                    tally.add(stopped, dummy.side)
                    tally.tell(state.turn, f"the dummy {unit} is removed as it leaves {dummy.hex}.")
            case Activated(unit):
                worker = state.units[unit]
            case MinesCleared(Hexside() as place) if worker:
                tally.add(cleared, worker.side)
                tally.tell(state.turn, f"{worker.id} clears {place}.")
    return tally


def bridge_layers(game: Game) -> Tally:
    tally = Tally(
        begun := "Bridges begun",
        stopped := "Given up or knocked out",
        laid := "Bridges laid",
        crossed := "Crossings of a laid bridge",
    )
    for event, state in replay(game):
        match event:
            case LayingBegan(unit):
                tally.add(begun, state.units[unit].side)
            case LayingStopped(unit):
                tally.add(stopped, state.units[unit].side)
            case BridgeLaid(unit, hexside):
                tally.add(laid, state.units[unit].side)
                tally.tell(state.turn, f"{unit} bridges {hexside}.")
            case Entered(unit, hex):
                mover = state.units[unit]
                if any({mover.hex, hex} == set(bridge.hexside.hexes) for bridge in state.all(LaidBridge).values()):
                    tally.add(crossed, mover.side)
    return tally


def evasive(game: Game) -> Tally:
    tally = Tally(declared := "Times a vehicle declared", lapsed := "Of those, lapsed for entering no hex")
    for event, state in replay(game):
        match event:
            case EvasionDeclared(side, units):
                tally.add(declared, side, len(units))
            case EvasionEnded(units, True):
                for unit in units:
                    tally.add(lapsed, state.units[unit].side)
    return tally


def facing(game: Game) -> Tally:
    tally = Tally(
        pivots := "MP paid for pivots", reversed_ := "Hexes in reverse", surcharge := "Extra MP paid for reversing"
    )
    for event, state in replay(game):
        if isinstance(event, Turned):
            tally.add(pivots, state.units[event.unit].side, event.cost)
    for unit, hex, cost in _legs_paid_for(game):
        if unit.facing and hex == unit.hex.neighbour(unit.facing.opposite):
            tally.add(reversed_, unit.side)
            tally.add(surcharge, unit.side, cost - cost / FacingNumbers.of(game.scenario).reverse_factor)
    return tally


def _legs_paid_for(game: Game) -> Iterator[tuple[Unit, Hex, float]]:
    """Each hex that a unit paid to enter, and the price without an overrun's, which reversing does not double."""
    fought_in, overran = None, False
    for event, state in replay(game):
        overrun_points = state.tables.carrying.overrun_points
        match event:
            case Attacked(odds) if odds.kind in (AttackKind.OVERRUN, AttackKind.MINE):
                fought_in, overran = odds.at, odds.kind is AttackKind.OVERRUN
            case Entered(unit, hex, cost):
                yield state.units[unit], hex, cost - overrun_points * overran
                overran = False
            case Repulsed(unit, cost) if isinstance(fought_in, Hex):
                yield state.units[unit], fought_in, cost - overrun_points
                overran = False


def target_lists(game: Game) -> Tally:
    called: dict[Literal["fpf", "listed", "unlisted"], str] = {
        "fpf": "Missions called on an FPF",
        "listed": "Called on another listed target",
        "unlisted": "Called on an unlisted hex",
    }
    tally = Tally(
        *called.values(),
        landed := "FPF missions that landed",
        enemies := "Enemy units attacked by them",
        friends := "Own units attacked by them",
    )
    firing_fpf: dict[str, bool] = {}
    for event, state in replay(game):
        match event:
            case CallMade(battery=name, mission=mission):
                battery = state.all(Battery)[name]
                firing_fpf[name] = mission.hex == battery.plan.fpf
                tally.add(
                    called["fpf" if firing_fpf[name] else "listed" if mission.listed else "unlisted"], battery.side
                )
            case MissionLanded(name) if firing_fpf.get(name):
                tally.add(landed, state.all(Battery)[name].side)
                tally.tell(state.turn, f"{name} fires its FPF on {event.hex}.")
            case Attacked(odds) if odds.kind is AttackKind.SHELL and firing_fpf.get(odds.by) and odds.target:
                side = state.all(Battery)[odds.by].side
                tally.add(friends if state.units[odds.target].side is side else enemies, side)
    return tally


def initiative(game: Game) -> Tally:
    tally = Tally(
        rolls := "Initiative rolls",
        given := "Activations given",
        expected := "Expected from that many rolls",
        nothing := "Rolls that gave none",
        used := "Activations used",
        in_a_row := "Of those, second or later in a row",
        passed := "Given up by passing",
    )
    for event, state in replay(game):
        match event:
            case ChainBegan(chain):
                tally.add(rolls, chain.side)
                tally.add(given, chain.side, chain.size)
                tally.add(expected, chain.side, sum(InitiativeNumbers.of(state).row(chain.side)) / 6)
                tally.add(nothing, chain.side, chain.size == 0)
            case ActivationEnded() if state.chain:
                tally.add(used, state.chain.side)
                tally.add(in_a_row, state.chain.side, state.chain.left < state.chain.size)
            case Passed(side) if state.chain:
                tally.add(passed, side, state.chain.left)
    return tally


TALLIES: dict[type[Rule], Callable[[Game], Tally]] = {
    HexsideMines: hexside_mines,
    BridgeLayers: bridge_layers,
    EvasiveManoeuvre: evasive,
    Facing: facing,
    TargetLists: target_lists,
    Initiative: initiative,
}
