"""What a battery can fire, and the cards of a battery and of a mission."""

from firefight.engine.cards import Card, Note, Row
from firefight.engine.missions import Mission
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.rules.base.batteries import Battery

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


def mission_card(view: View, title: str, battery: Battery, mission: Mission) -> Card:
    tables = view.tables.artillery
    card = Card(title, rows=[Row("Lands in turn", str(mission.due), "B11")])
    card.notes.append(
        Note("Listed, so it falls on the hex." if mission.listed else f"Scatters up to {max(tables.scatter)}.")
    )
    if mission.kind is MissionKind.HE:
        shell = tables.guns[battery.plan.type]
        card.rows.append(Row("Foot / APC / tank", f"{shell.foot} / {shell.apc} / {shell.tank}", "B11"))
        if any(unit.hex.distance(mission.hex) <= tables.radius for unit in view.counters(battery.side)):
            card.notes.append(Note("Your own units are under it now.", warning=True))
    if mission.due > view.rules.last_turn:
        card.notes.append(Note("The game ends before it lands.", warning=True))
    return card
