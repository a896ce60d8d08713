"""The part for the artillery phase."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import DANGER, ORANGE
from firefight.engine.cards import Card, refusal_card
from firefight.engine.orders import AnyOrder
from firefight.engine.tables import MissionKind
from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import Call, Cancel
from firefight.rules.base.shellfire import footprint
from firefight.seat.artillery import KIND_LABELS, battery_card, kinds_for, mission_card

_KIND_KEYS = {MissionKind.HE: "e", MissionKind.SMOKE: "w", MissionKind.FLARE: "f", MissionKind.MINES: "m"}


class SpecialLoad(NamedTuple):
    """Something other than a kind of mission, which another part has loaded."""

    name: str
    order_for: Callable[[Call], AnyOrder]


class Gunnery(Part):
    """Without ``draws_unlisted``, another part draws where a mission on an unlisted hex may fall."""

    def __init__(self, context: Context, draws_unlisted: bool = True) -> None:
        super().__init__(context)
        self.kind, self._draws_unlisted = MissionKind.HE, draws_unlisted
        self.special: SpecialLoad | None = None
        self._name: str | None = None

    @property
    def battery(self) -> Battery | None:
        """The chosen battery, or None until the screen is private."""
        batteries = batteries_of(self.view, self.side)
        named = [battery for battery in batteries if battery.key == self._name]
        return next(iter(named or [battery for battery in batteries if not battery.mission] or batteries), None)

    def tab(self, step: int) -> bool:
        if battery := self.battery:
            self._name = after(battery, batteries_of(self.view, self.side), step).key
        return True

    def targets(self) -> list[Hex]:
        return list(self.battery.plan.targets) if self.battery else []

    def click(self, cursor: Cursor) -> None:
        if (call := self.call_at(cursor)) and self.context.give(self.order_for(call)):
            self._name, self.pointer.cursor, reel = None, None, self.seat.table.reel
            if not reel.current:
                self.context.notify(reel.lines[-1].text, warning=False)

    def order_for(self, call: Call) -> AnyOrder:
        return self.special.order_for(call) if self.special else call

    def hint(self) -> str:
        if not self.seat.sees_secrets:
            return "Missions are secret: call or cancel them behind the curtain, or pass."
        if self.battery is None:
            return "You have no batteries."
        if self.battery.mission:
            return f"{self.battery.key} has its mission. Press Space when you are done."
        delay = self.view.tables.artillery.unlisted_delay
        return f"Click a cross (N finds them) to hit it next turn. Other hexes must be seen, and take {delay} turns."

    def commands(self) -> list[Command]:
        if not self.seat.sees_secrets:
            return [Command("Call artillery…", self.seat.table.ask_for_privacy, "c")]
        battery = self.battery
        if battery is None:
            return []
        several = len(batteries_of(self.view, self.side)) > 1
        commands = [Command("Next battery", partial(self.tab, 1), "b")] if several else []
        if battery.mission:
            return [*commands, Command("Cancel mission", partial(self.context.give, Cancel(battery.key)), "c")]
        return commands + [
            Command(
                f"{KIND_LABELS[kind]} ×{battery.ration(kind)}",
                partial(self._load, kind),
                _KIND_KEYS[kind],
                kind is self.kind and not self.special,
                enabled=battery.shells[kind] > 0,
            )
            for kind in kinds_for(self.view, battery)
        ]

    def endings(self, so_far: list[Command]) -> list[Command]:
        return [
            *self.context.stop_asking_buttons(),
            self.context.pass_button("Done" if self.seat.sees_secrets else "Pass", primary=True),
        ]

    def _load(self, kind: MissionKind) -> None:
        self.kind, self.special = kind, None

    def call_at(self, cursor: Cursor | None) -> Call | None:
        """The call for a click here. It goes to the chosen battery, unless only another free one lists the hex."""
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
        battery, call = self.battery, self.call_at(self.cursor)
        if battery is None:
            return []
        battery = self.view.all(Battery)[call.battery] if call else battery
        cards = [battery_card(battery, kinds_for(self.view, battery))]
        if call:
            title = f"{self.special.name if self.special else KIND_LABELS[self.kind]} on {call.place}"
            mission = self.seat.preview(self.order_for(call))
            refused = isinstance(mission, Refused)
            cards.append(refusal_card(title, mission) if refused else mission_card(self.view, title, battery, mission))
        return cards

    def annotate(self, notes: Annotations) -> None:
        if call := self.call_at(self.cursor):
            notes.under.append(partial(self._draw_fall, call))

    def _draw_fall(self, call: Call, canvas: Canvas) -> None:
        hexes = footprint(self.view, call.kind, call.place.hexes[0])
        mission = self.seat.preview(self.order_for(call))
        refused = isinstance(mission, Refused)
        if not (refused or mission.listed or self._draws_unlisted):
            return
        if not refused:
            canvas.tint(frozenset(hexes), (*ORANGE, 90))
        canvas.outline(hexes, DANGER if refused else ORANGE, canvas.weight(0.08), dashed=refused)
