"""The tool for the artillery phase."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from firefight.board import Hex
from firefight.client.hud.cards import Card, Note, Row, refusal_card
from firefight.client.hud.mapscene import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.overlay.markers import footprint
from firefight.client.overlay.pieces import Piece
from firefight.client.play.tool import Tool, after
from firefight.client.ui.commands import Command
from firefight.client.ui.style import DANGER, ORANGE
from firefight.engine.missions import Mission
from firefight.engine.orders import AnyOrder
from firefight.engine.tables import MissionKind
from firefight.engine.view import View
from firefight.engine.words import Refused, Side
from firefight.rules.base.batteries import Battery, Call, Cancel, batteries_of, mission_name

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene

_KIND_LABELS = {
    MissionKind.HE: "HE",
    MissionKind.SMOKE: "Smoke",
    MissionKind.FLARE: "Flare",
    MissionKind.MINES: "Mines",
}
_KIND_KEYS = {MissionKind.HE: "e", MissionKind.SMOKE: "w", MissionKind.FLARE: "f", MissionKind.MINES: "m"}


def battery_card(battery: Battery, kinds: list[MissionKind]) -> Card:
    plan, mission = battery.plan, battery.mission
    targets = ", ".join([*plan.planned, *([f"FPF {plan.fpf}"] if plan.fpf else [])]) or "none"
    left = " · ".join(f"{battery.ration(kind)} {_KIND_LABELS[kind]}" for kind in kinds)
    card = Card(f"{plan.id}  {plan.type} battery", f"Listed targets: {targets}", notes=[Note(f"Missions: {left}")])
    if mission:
        card.notes.append(Note(f"Pending: {mission_name(mission)} on {mission.hex}, in turn {mission.due}.", True))
    return card


def kinds_for(view: View, battery: Battery) -> list[MissionKind]:
    lays_mines = view.tables.artillery.guns[battery.plan.type].lays_mines
    delivered = [kind for kind in MissionKind if any(rule.delivers(kind) for rule in view.rules)]
    return [kind for kind in delivered if lays_mines or kind is not MissionKind.MINES]


class GunneryTool(Tool):
    status = "to call artillery"

    def __init__(self, scene: PlayScene, side: Side) -> None:
        super().__init__(scene, side)
        self.kind = MissionKind.HE
        self._name: str | None = None

    @property
    def battery(self) -> Battery | None:
        """None until the screen is private."""
        batteries = batteries_of(self.view, self.side)
        named = [battery for battery in batteries if battery.key == self._name]
        return next(iter(named or [battery for battery in batteries if not battery.mission] or batteries), None)

    def is_ready(self, piece: Piece) -> bool:
        return False

    def select_next(self, step: int) -> None:
        if battery := self.battery:
            self._name = after(battery, batteries_of(self.view, self.side), step).key

    def targets(self) -> list[Hex]:
        return list(self.battery.plan.targets) if self.battery else []

    def click(self, cursor: Cursor) -> None:
        if (call := self._call(cursor)) and self.give(self.order_for(call)):
            self._name, self.scene.cursor = None, None
            if not self.scene.reel.current:
                self.scene.notify(self.scene.reel.lines[-1].text, warning=False)

    def order_for(self, call: Call) -> AnyOrder:
        return call

    @property
    def load_name(self) -> str:
        return _KIND_LABELS[self.kind]

    def is_loaded(self, kind: MissionKind) -> bool:
        return kind is self.kind

    def hint(self) -> str:
        if not self.table.privy:
            return "Missions are secret: call or cancel them behind the curtain, or pass."
        if self.battery is None:
            return "You have no batteries."
        if self.battery.mission:
            return f"{self.battery.key} has its mission. Press Space when you are done."
        delay = self.view.tables.artillery.unlisted_delay
        return f"Click a cross (N finds them) to hit it next turn. Other hexes must be seen, and take {delay} turns."

    def commands(self) -> list[Command]:
        if not self.table.privy:
            return [Command("Call artillery…", self.table.ask_for_privacy, "c")]
        battery = self.battery
        if battery is None:
            return []
        commands = [Command("Next battery", partial(self.select_next, 1), "b")] * (
            len(batteries_of(self.view, self.side)) > 1
        )
        if battery.mission:
            return [*commands, Command("Cancel mission", partial(self.give, Cancel(battery.key)), "c")]
        return commands + [
            Command(
                f"{_KIND_LABELS[kind]} ×{battery.ration(kind)}",
                partial(self._load, kind),
                _KIND_KEYS[kind],
                self.is_loaded(kind),
                enabled=battery.shells[kind] > 0,
            )
            for kind in kinds_for(self.view, battery)
        ]

    def endings(self) -> list[Command]:
        return [
            *self.stop_asking(),
            Command("Done" if self.table.privy else "Pass", self.pass_once, "space", primary=True),
        ]

    def _load(self, kind: MissionKind) -> None:
        self.kind = kind

    def _call(self, cursor: Cursor | None) -> Call | None:
        """By the chosen battery, unless only another that is free has this hex on its list."""
        free = [
            battery
            for battery in (self.battery, *batteries_of(self.view, self.side))
            if battery and not battery.mission
        ]
        if cursor is None or not free:
            return None
        listed = [battery for battery in free if cursor.hex in battery.plan.targets]
        return Call((listed or free)[0].key, cursor.hex, self.kind)

    def cards(self) -> list[Card]:
        battery, call = self.battery, self._call(self.cursor)
        if battery is None:
            return []
        battery = self.view.all(Battery)[call.battery] if call else battery
        cards = [battery_card(battery, kinds_for(self.view, battery))]
        if call:
            title, mission = f"{self.load_name} on {call.place}", self.preview(self.order_for(call))
            cards.append(
                refusal_card(title, mission) if isinstance(mission, Refused) else self._card(title, battery, mission)
            )
        return cards

    def _card(self, title: str, battery: Battery, mission: Mission) -> Card:
        view, tables = self.view, self.view.tables.artillery
        card = Card(title, rows=[Row("Lands in turn", str(mission.due), "B11")])
        card.notes.append(
            Note("Listed, so it falls on the hex." if mission.listed else f"Scatters up to {max(tables.scatter)}.")
        )
        if mission.kind is MissionKind.HE:
            shell = tables.guns[battery.plan.type]
            card.rows.append(Row("Foot / APC / tank", f"{shell.foot} / {shell.apc} / {shell.tank}", "B11"))
            if any(unit.hex.distance(mission.hex) <= tables.radius for unit in view.counters(self.side)):
                card.notes.append(Note("Your own units are under it now.", warning=True))
        if mission.due > view.rules.last_turn:
            card.notes.append(Note("The game ends before it lands.", warning=True))
        return card

    def annotate(self, notes: Annotations) -> None:
        if call := self._call(self.cursor):
            notes.under.append(partial(self._draw_fall, call))

    def _draw_fall(self, call: Call, canvas: Canvas) -> None:
        hexes = footprint(self.view, call.kind, call.place.hexes[0])
        refused = isinstance(self.preview(self.order_for(call)), Refused)
        if not refused:
            canvas.tint(hexes, (*ORANGE, 90))
        canvas.outline(hexes, DANGER if refused else ORANGE, canvas.weight(0.08), dashed=refused)
