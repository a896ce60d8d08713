"""Puts forces, objectives and briefings on a map."""

import math
from collections import Counter
from random import Random

from msgspec import structs

from firefight.board import Board, Direction, Hex
from firefight.design.quick import forces
from firefight.design.quick.forces import Strength
from firefight.design.quick.ground import Battlefield
from firefight.engine.scenario import MapPlan, Objective, Victory
from firefight.engine.words import Side, count_of, listed
from firefight.files.scenarios import shipped_data
from firefight.game.switches import switched_for_map
from firefight.rules.schema import BatteryPlan, Force, Options, Scenario

_TURNS_OF_FIGHTING = {Strength.PATROL: 4, Strength.PLATOON: 5, Strength.COMPANY: 6}
_COMMON_NOUNS = ("Fire ", "Rifle ")
_BATTERIES = {Side.US: "AB", Side.USSR: "SB"}


def quick_battle(seed: int, plan: MapPlan, strength: Strength) -> Scenario:
    """The seed places the forces. The dice are left to be drawn afresh."""
    shipped = shipped_data()
    tables = shipped["tables"]
    board = plan.board(tables.heights)
    supported = strength is Strength.COMPANY
    crews = {side: list(forces.CREWS[strength][side]) for side in Side}
    if supported and board.rivers:
        for side in Side:
            crews[side].append(forces.BRIDGE_LAYERS[side])
    field = Battlefield(board, tables, {side: len(crews[side]) for side in Side}, Random(f"{seed} battle"))
    main, *wings = field.objectives

    def force(side: Side) -> Force:
        units = forces.units(crews[side], [(hex, _facing(hex, main.hex)) for hex in field.starts[side]])
        bare = Force(units=units, batteries=(BatteryPlan(_BATTERIES[side], "mortar"),) if supported else ())
        return structs.replace(bare, briefing=f"You have {force_in_words(bare)}.")

    drive = max(min(field.drive(side, goal.hex) for side in Side) for goal in field.objectives)
    return Scenario(
        name=_title(board, main.hex),
        briefing=(
            f"The Americans come from the west and the Soviets from the east. The chief prize is {_place(main)}, "
            f"but {listed([_place(wing) for wing in wings])} together outweigh it."
        ),
        turns=math.ceil(drive / tables.vehicle.movement.points) + _TURNS_OF_FIGHTING[strength],
        map=plan,
        options=switched_for_map(Options(), plan),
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


def force_in_words(force: Force) -> str:
    """``3 M60A1s and 1 M113, and a mortar on call``."""
    types = shipped_data()["unit_types"]
    names = (types[unit.type].name for unit in force.units)
    counts = Counter(name.lower() if name.startswith(_COMMON_NOUNS) else name for name in names)
    units = listed([count_of(count, name) for name, count in counts.items()])
    return "".join([units, *(f", and a {battery.type} on call" for battery in force.batteries)])
