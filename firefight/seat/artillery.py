"""What a battery can fire, and the cards of a battery and of a mission."""

from firefight.board import Hex
from firefight.engine.cards import Card, Note
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import Battery
from firefight.rules.base.calls import Call
from firefight.rules.base.setup import Plot

_HEXES_A_FRAME = 120

KIND_LABELS = {
    MissionKind.HE: "HE",
    MissionKind.SMOKE: "Smoke",
    MissionKind.FLARE: "Flare",
    MissionKind.MINES: "Mines",
}


def battery_card(battery: Battery, kinds: list[MissionKind]) -> Card:
    plan, mission = battery.plan, battery.mission
    targets = ", ".join([*plan.planned, *([f"FPF {plan.fpf}"] if plan.fpf else [])]) or "none"
    left = " · ".join(f"{battery.ration(kind)} {KIND_LABELS[kind]}" for kind in kinds)
    card = Card(f"{plan.id}  {plan.type} battery", f"Listed targets: {targets}", notes=[Note(f"Missions: {left}")])
    if mission:
        card.notes.append(Note(f"Pending: {mission.name} on {mission.hex}, in turn {mission.due}.", True))
    return card


def kinds_for(view: View, battery: Battery) -> list[MissionKind]:
    lays_mines = view.tables.artillery.guns[battery.plan.type].lays_mines
    delivered = [kind for kind in MissionKind if kind in view.rules.loads]
    return [kind for kind in delivered if lays_mines or kind is not MissionKind.MINES]


def has_shells(view: View, battery: Battery) -> bool:
    """A mortar's ration of mines, or any battery's flares by day, cannot be fired."""
    return any(battery.shells[kind] for kind in kinds_for(view, battery))


class CallableGround:
    """Where the engine would take a battery's call. It is asked about each hex, so a large map takes several frames."""

    def __init__(self, view: View, battery: str, kind: MissionKind) -> None:
        self.view, self.battery, self.kind = view, battery, kind
        self._waiting = list(view.board)
        self._found: list[Hex] = []

    def advance(self) -> frozenset[Hex] | None:
        """All the hexes, or None until it has finished."""
        for _ in range(min(_HEXES_A_FRAME, len(self._waiting))):
            hex = self._waiting.pop()
            if not Call(self.battery, hex, self.kind).refusal(self.view):
                self._found.append(hex)
        return None if self._waiting else frozenset(self._found)


def callable_hexes(view: View, battery: str, kind: MissionKind) -> frozenset[Hex]:
    """All at once."""
    ground = CallableGround(view, battery, kind)
    while (hexes := ground.advance()) is None:
        pass
    return hexes


def fpf_ground(view: View, side: Side, battery: str) -> frozenset[Hex]:
    """Found by spreading out from the side's counters for as long as an FPF is allowed."""
    ground: set[Hex] = set()
    edge = {unit.hex for unit in view.counters(side)}
    while edge := {hex for hex in edge if Plot(battery, hex, True).allowed(view)}:
        ground |= edge
        edge = {near for hex in edge for near in hex.neighbours} - ground
    return frozenset(ground)
