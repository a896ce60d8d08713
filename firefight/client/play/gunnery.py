"""The part for the artillery phase."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play import sketches
from firefight.client.play.context import Context
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.client.ui.style import DANGER, WHITE
from firefight.engine.cards import Card, Note, refusal_card
from firefight.engine.offers import Sketch
from firefight.engine.tables import MissionKind
from firefight.engine.words import Refused
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import Call, Cancel, control_of
from firefight.rules.base.shellfire import footprint
from firefight.seat.artillery import KIND_LABELS, CallableGround, battery_card, has_shells, kinds_for
from firefight.seat.fireplan import HARMFUL, PlannedCall, following, still_to_call, unplanned

_CALLABLE = (70, 150, 240, 84)
_UNASKED = "Planned calls are made even after Stop asking."
KIND_KEYS = {MissionKind.HE: "e", MissionKind.SMOKE: "w", MissionKind.FLARE: "f", MissionKind.MINES: "m"}


class Gunnery(Part):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._kind = MissionKind.HE
        self._name: str | None = None
        self._ground: CallableGround | None = None

    @property
    def subject(self) -> str | None:
        return self.battery.key if self.battery else None

    def order_given(self) -> None:
        self._name, self.pointer.cursor = None, None

    @property
    def battery(self) -> Battery | None:
        """The chosen battery, or None until the screen is private."""
        batteries = batteries_of(self.view, self.side)
        named = [battery for battery in batteries if battery.key == self._name]
        free = [battery for battery in batteries if not battery.mission]
        loaded = [battery for battery in free if has_shells(self.view, battery)]
        busy = [battery for battery in batteries if battery.mission]
        return next(iter(named or loaded or busy or batteries), None)

    @property
    def kind(self) -> MissionKind:
        return self._kind_for(self.battery) if self.battery else self._kind

    def _kind_for(self, battery: Battery) -> MissionKind:
        """The chosen kind, or the first that the battery has left."""
        left = self._kinds_left(battery)
        return self._kind if self._kind in left or not left else left[0]

    def _kinds_left(self, battery: Battery) -> list[MissionKind]:
        if battery.mission:
            return [kind for kind, left in unplanned(self.view, self._plan, battery).items() if left > 0]
        return [kind for kind in kinds_for(self.view, battery) if battery.shells[kind]]

    @property
    def _plan(self) -> list[PlannedCall]:
        return self.seat.autopilot.missions

    def _ahead(self) -> list[PlannedCall]:
        """The calls of later turns, in the order in which they were planned. Only a private screen has them."""
        return [planned for planned in self._plan if planned.turn > self.view.turn] if self.battery else []

    def plan_at(self, cursor: Cursor | None) -> PlannedCall | str | None:
        """Once the chosen battery has its mission, a click plans a later turn's. A text says why it cannot."""
        chosen = self.battery
        if not (cursor and chosen and chosen.mission):
            return None
        busy = [battery for battery in (chosen, *batteries_of(self.view, self.side)) if battery.mission]
        listing = [battery for battery in busy if cursor.hex in battery.plan.targets]
        if not listing and self.call_at(cursor):
            return None
        battery = next(iter([battery for battery in listing if self._kinds_left(battery)] or listing), chosen)
        return following(self.view, self._plan, battery, cursor.hex, self._kind_for(battery))

    def _describe(self, planned: PlannedCall) -> str:
        lands = planned.turn + self.view.tables.artillery.listed_delay
        return f"{KIND_LABELS[planned.kind]} on {planned.hex}, in turn {lands}"

    def tab(self, step: int) -> bool:
        if battery := self.battery:
            self._name = after(battery, batteries_of(self.view, self.side), step).key
        return True

    def targets(self) -> list[Hex]:
        enemies = sorted(unit.hex for unit in self.view.counters(self.side.enemy))
        return list(dict.fromkeys([*self.battery.plan.targets, *enemies])) if self.battery else []

    def click(self, cursor: Cursor) -> None:
        planned = self.plan_at(cursor)
        if isinstance(planned, str):
            self.context.notify(planned)
        elif planned:
            # A double click must not spend a second mission.
            if not cursor.again:
                self.seat.plan_mission(planned)
                self.context.notify(f"{planned.battery} plans {self._describe(planned)}. {_UNASKED}", warning=False)
        elif (call := self.call_at(cursor)) and self.context.give(call):
            self.order_given()
            if not (reel := self.seat.table.reel).current:
                plans = self.battery and self.battery.mission and self.battery.plan.targets
                more = " Click crosses to plan the turns that follow." if plans else ""
                self.context.notify(reel.lines[-1].text + more, warning=False)

    def hint(self) -> str:
        if not self.seat.sees_secrets:
            return "Missions are secret: call or cancel them behind the curtain, or pass."
        if self.battery is None:
            return "You have no batteries."
        if self.battery.mission:
            more = ", or click crosses to plan the turns that follow" if self.battery.plan.targets else ""
            return f"{self.battery.key} has its mission. Press Space{more}."
        if control := control_of(self.view, self.battery):
            return control.hint
        delay = self.view.tables.artillery.unlisted_delay
        return (
            f"Click a cross (N finds them) to hit it next turn. Tinted hexes can be called too, and take {delay} turns."
        )

    def commands(self) -> list[Command]:
        if not self.seat.sees_secrets:
            return [Command("Call artillery…", self.seat.table.ask_for_privacy, "c")]
        battery = self.battery
        if battery is None:
            return []
        several = len(batteries_of(self.view, self.side)) > 1
        commands = [Command("Next battery", partial(self.tab, 1), "b")] if several else []
        if battery.mission:
            commands.append(Command("Cancel mission", partial(self.context.give, Cancel(battery.key)), "c"))
        if ahead := self._ahead():
            commands.append(Command("Unplan last", partial(self.seat.drop_mission, ahead[-1]), "delete"))
        spare = unplanned(self.view, self._plan, battery)
        return commands + [
            Command(
                f"{KIND_LABELS[kind]} ×{max(spare[kind], 0) if battery.mission else battery.ration(kind)}",
                partial(self._load, kind),
                KIND_KEYS[kind],
                kind is self.kind and not self.context.mode,
                enabled=kind in self._kinds_left(battery),
            )
            for kind in kinds_for(self.view, battery)
        ]

    def _load(self, kind: MissionKind) -> None:
        self._kind, self.context.mode = kind, ""

    def call_at(self, cursor: Cursor | None) -> Call | None:
        """The call for a click here. It goes to the chosen battery, unless only another free one lists the hex."""
        free = [
            battery
            for battery in (self.battery, *batteries_of(self.view, self.side))
            if battery and not battery.mission
        ]
        if cursor is None or not free:
            return None
        battery = next((battery for battery in free if cursor.hex in battery.plan.targets), free[0])
        return Call(battery.key, cursor.hex, self.kind if battery.shells[self.kind] else self._kind_for(battery))

    def _sketch(self, call: Call) -> Sketch | Refused:
        mission = self.seat.preview(call)
        return mission if isinstance(mission, Refused) else mission.sketch(self.view, call.battery)

    def cards(self) -> list[Card]:
        call, planned = self.call_at(self.cursor), self.plan_at(self.cursor)
        if isinstance(planned, PlannedCall):
            notes = (
                [Note("It is not called if your own units are under it by then.")] if planned.kind in HARMFUL else []
            )
            return [
                Card(
                    f"Plan {self._describe(planned)}", f"{planned.battery} calls it in turn {planned.turn}", notes=notes
                )
            ]
        if planned or call is None:
            return []
        title, sketch = f"{KIND_LABELS[call.kind]} on {call.place}", self._sketch(call)
        if isinstance(sketch, Refused):
            return [refusal_card(title, sketch)]
        return [replace(sketch.card, title=title)] if sketch.card else []

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        call = None if self.context.mode else self._pointed_call()
        battery = self.view.all(Battery)[call.battery] if call else self.battery
        if battery is None:
            return so_far
        card = battery_card(battery, kinds_for(self.view, battery))
        ahead = still_to_call(self.view, self._plan, battery)
        card.notes += [Note(f"Planned: {self._describe(planned)}.") for planned in ahead]
        return [card, *so_far]

    def _pointed_call(self) -> Call | None:
        """What a click would call, now or in a later turn."""
        planned = self.plan_at(self.cursor)
        if isinstance(planned, PlannedCall):
            return planned.call
        return None if planned else self.call_at(self.cursor)

    def annotate(self, notes: Annotations) -> None:
        if (battery := self.battery) and not battery.mission:
            ground = self._ground
            if not (ground and ground.view is self.view and (ground.battery, ground.kind) == (battery.key, self.kind)):
                ground = self._ground = CallableGround(self.view, battery.key, self.kind)
            if (hexes := ground.advance()) is None:
                notes.unfinished = True
            else:
                notes.under.append(lambda canvas: canvas.tint(hexes, _CALLABLE))
        planned = self.plan_at(self.cursor)
        if planned is None and (call := self.call_at(self.cursor)):
            notes.under.append(partial(self._draw_fall, call))
        for later in [*self._ahead(), *([planned] if isinstance(planned, PlannedCall) else [])]:
            notes.under.append(partial(self._draw_planned, later))

    def _draw_planned(self, planned: PlannedCall, canvas: Canvas) -> None:
        hexes = footprint(self.view, planned.kind, Hex.parse(planned.hex))
        canvas.outline(hexes, WHITE, canvas.weight(0.1, 3), dashed=True)

    def _draw_fall(self, call: Call, canvas: Canvas) -> None:
        if isinstance(sketch := self._sketch(call), Refused):
            hexes = footprint(self.view, call.kind, call.place.hexes[0])
            canvas.outline(hexes, DANGER, canvas.weight(0.08), dashed=True)
        else:
            sketches.draw_ground(self.view, sketch, call.place, canvas)
