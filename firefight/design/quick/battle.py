"""Puts forces, objectives and briefings on a map."""

import math
from collections import Counter
from random import Random

from firefight.board import Board, Direction, Hex
from firefight.design.quick import forces
from firefight.design.quick.forces import Strength
from firefight.design.quick.ground import Battlefield
from firefight.engine.scenario import MapPlan, Objective, UnitPlan, Victory
from firefight.engine.words import Side, listed
from firefight.files.scenarios import shipped_data
from firefight.rules.schema import BatteryPlan, Force, GuestRule, Options, Scenario

_TURNS_OF_FIGHTING = {Strength.PATROL: 4, Strength.PLATOON: 5, Strength.COMPANY: 6}
_COMMON_NOUNS = ("Fire ", "Rifle ")
_BATTERIES = {Side.US: "AB", Side.USSR: "SB"}


def quick_battle(seed: int, plan: MapPlan, strength: Strength) -> Scenario:
    """The seed places the forces. The dice are left to be drawn afresh."""
    shipped = shipped_data()
    tables = shipped["tables"]
    board = plan.board(tables.heights)
    supported = strength is Strength.COMPANY
    crews = {
        side: forces.CREWS[strength][side] + [forces.BRIDGE_LAYERS[side]] * (supported and bool(board.rivers))
        for side in Side
    }
    field = Battlefield(board, tables, {side: len(crews[side]) for side in Side}, Random(f"{seed} battle"))
    main, *wings = field.objectives

    def force(side: Side) -> Force:
        units = forces.units(crews[side], [(hex, _facing(hex, main.hex)) for hex in field.starts[side]])
        return Force(
            briefing=f"You have {_roll_call(units)}{', and a mortar on call' * supported}.",
            units=units,
            batteries=(BatteryPlan(_BATTERIES[side], "mortar"),) * supported,
        )

    drive = max(min(field.drive(side, goal.hex) for side in Side) for goal in field.objectives)
    return Scenario(
        name=_title(board, main.hex),
        briefing=(
            f"The Americans come from the west and the Soviets from the east. The chief prize is {_place(main)}, "
            f"but {listed([_place(wing) for wing in wings])} together outweigh it."
        ),
        turns=math.ceil(drive / tables.vehicle.movement.points) + _TURNS_OF_FIGHTING[strength],
        map=plan,
        options=Options(guest_rules=(GuestRule("fields"),) if board.fields or board.treelines else ()),
        us=force(Side.US),
        ussr=force(Side.USSR),
        victory=Victory(objectives=field.objectives),
        **shipped,
    )


def _facing(hex: Hex, goal: Hex) -> Direction:
    return hex.sides_toward(goal)[-1]


def _place(objective: Objective) -> str:
    return f"{objective.name} ({objective.hex})"


def _title(board: Board, middle: Hex) -> str:
    villages = [hex for hex in board.names if hex in board.town]
    return f"Encounter at {board.names[min(villages, key=middle.distance)]}" if villages else "Encounter"


def _roll_call(units: tuple[UnitPlan, ...]) -> str:
    types = shipped_data()["unit_types"]
    names = (types[unit.type].name for unit in units)
    counts = Counter(name.lower() if name.startswith(_COMMON_NOUNS) else name for name in names)
    return listed([f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items()])
