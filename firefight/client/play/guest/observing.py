"""G3: approval, ranging shells and following up on an aim point."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from firefight.board import Hex
from firefight.client.hud.pointer import Cursor
from firefight.client.overlay.canvas import Canvas
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.context import Context
from firefight.client.play.gunnery import Gunnery, SpecialLoad
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.client.ui.style import GOLD, INK, ORANGE, SIDE_COLOURS, SIDE_TEXT, WHITE
from firefight.engine.cards import Card, Note, Row, percent
from firefight.engine.tables import MissionKind
from firefight.engine.words import count_of, listed
from firefight.rules.base.batteries import Battery
from firefight.rules.guest.observed_fire.calls import Range
from firefight.rules.guest.observed_fire.clock import ObservedNumbers, scatter
from firefight.rules.guest.observed_fire.shoots import ObservedMission, Shoot, TurnedDown
from firefight.rules.guest.quality import chance_to_roll
from firefight.rules.night import lit_hexes

_WORTH_A_TINT = 0.01
_WORTH_A_FIGURE = 0.05
_N = ObservedNumbers()
_APPROVAL = percent(chance_to_roll(_N.approval_needs, _N.approval_sides))
_RANGING = SpecialLoad("Ranging shell", lambda call: Range(call.battery, call.place.hexes[0]))


class Observing(Part):
    def __init__(self, context: Context, gunnery: Gunnery) -> None:
        super().__init__(context)
        self._gunnery = gunnery

    @property
    def ranging(self) -> bool:
        return self._gunnery.special is _RANGING

    @property
    def shoot(self) -> Shoot | None:
        """The chosen battery's aim point, while it may be followed up."""
        battery = self._gunnery.battery
        return self.view.all(Shoot).get(battery.key) if battery and not battery.mission else None

    def amend_targets(self, so_far: list[Hex]) -> list[Hex]:
        shoot = self.shoot
        aim = [shoot.aim] if shoot and shoot.aim in self.view.board else []
        enemies = sorted(unit.hex for unit in self.view.counters(self.side.enemy))
        return list(dict.fromkeys([*aim, *so_far, *enemies]))

    def amend_hint(self, so_far: str) -> str:
        battery, shoot = self._gunnery.battery, self.shoot
        if not (self.seat.sees_secrets and battery) or battery.mission:
            return so_far
        if shoot and not self.ranging:
            move = f", or click within {_N.longest_correction} hexes of it to move the aim" if shoot.seen else ""
            return f"{battery.key} may repeat on its aim point with less spread{move}. That needs no approval (G3)."
        if battery.key in self.view.all(TurnedDown):
            rest = (
                "This turn it can still fire on its listed targets" if battery.plan.targets else "Try again next turn"
            )
            return f"The call to {battery.key} was turned down. {rest}."
        if self.ranging:
            return "Click a hex for one free shell. If you see it fall, next turn's call near it will not stray."
        crosses = "a cross (N finds them), or " if battery.plan.targets else ""
        return f"Click {crosses}a hex that you see: that needs approval ({_APPROVAL}) and may stray."

    def commands(self) -> list[Command]:
        battery, shoot = self._gunnery.battery, self.shoot
        if not (self.seat.sees_secrets and battery) or battery.mission:
            return []
        commands = [Command("Ranging shell", self._toggle_ranging, "r", chosen=self.ranging)]
        if shoot and shoot.aim in self.view.board:
            commands.append(Command(f"Repeat on {shoot.aim}", partial(self._repeat, shoot.aim), "a"))
        return commands

    def _toggle_ranging(self) -> None:
        self._gunnery.kind, self._gunnery.special = MissionKind.HE, None if self.ranging else _RANGING

    def _repeat(self, aim: Hex) -> None:
        self._gunnery.special = None
        self._gunnery.click(Cursor(aim))

    def _unlisted(self) -> tuple[Battery, ObservedMission] | None:
        """The mission under the cursor, if it is legal and on no list."""
        call = self._gunnery.call_at(self.cursor)
        if call and isinstance(mission := self.seat.preview(self._gunnery.order_for(call)), ObservedMission):
            return None if mission.listed else (self.view.all(Battery)[call.battery], mission)
        return None

    def _zone(self, battery: Battery, mission: ObservedMission) -> Mapping[Hex, float]:
        return mission.zone(self.view, battery)

    def amend_cards(self, so_far: list[Card]) -> list[Card]:
        if not (unlisted := self._unlisted()):
            return so_far
        (battery, mission), card = unlisted, so_far[-1]

        def reach(inches: int, less: int = 0) -> str:
            return count_of(max(map(mission.hex.distance, scatter(mission.hex, inches, less, _N))), "hex")

        fresh, zone = mission.settled is None, self._zone(battery, mission)
        card.rows = [
            Row(f"Approval: {_N.approval_needs}+ on a d{_N.approval_sides}", _APPROVAL, "G3")
            if fresh
            else Row("Repeats its aim" if mission.settled else "Moves its aim", "approved", "G3"),
            *card.rows,
            *([Row("The aim strays up to", reach(_N.stray_inches), "G3")] if fresh else []),
            Row("Shells spread up to", reach(_N.spread_inches, mission.settled or 0), "G3"),
            Row(f"Covers {mission.hex}{', if approved' if fresh else ''}", percent(zone[mission.hex]), total=True),
        ]
        card.notes = [Note("The figures on the map are each hex's chance in 100 of being covered.")]
        own = [(zone[unit.hex], unit.id) for unit in self.view.counters(self.side) if unit.hex in zone]
        if own and mission.kind is MissionKind.HE:
            risks = [f"{unit} {percent(chance)}" for chance, unit in sorted(own, reverse=True)[:4]]
            card.notes.append(Note(f"Your own units risk it where they stand: {listed(risks)}.", warning=True))
        if mission.due > self.view.rules.last_turn:
            card.notes.append(Note("The game ends before it lands.", warning=True))
        return so_far

    def mark(self, notes: Annotations) -> None:
        if (shoot := self.shoot) and shoot.seen and not self.ranging:
            reach = [hex for hex in shoot.aim.within(_N.longest_correction) if hex in self.view.board]
            colour = (SIDE_TEXT if self.pointer.map.night else SIDE_COLOURS)[self.side]
            notes.under.append(lambda canvas: canvas.outline(reach, colour, canvas.weight(0.07), dashed=True))
        if unlisted := self._unlisted():
            notes.under.append(partial(self._draw_fall, *unlisted))

    def _draw_fall(self, battery: Battery, mission: ObservedMission, canvas: Canvas) -> None:
        whole = self._zone(battery, mission)
        zone = {hex: chance for hex, chance in whole.items() if hex in self.view.board and chance >= _WORTH_A_TINT}
        likely = frozenset(hex for hex, chance in zone.items() if chance >= max(zone.values()) / 3)
        canvas.tint(frozenset(zone) - likely, (*ORANGE, 44))
        canvas.tint(likely, (*ORANGE, 120))
        canvas.ring(mission.hex, GOLD, canvas.weight(0.1, 3))
        lit = lit_hexes(self.view)
        for hex, chance in zone.items() if canvas.radius >= canvas.px(13) else ():
            if chance >= _WORTH_A_FIGURE:
                canvas.label(
                    percent(chance).removesuffix("%"),
                    canvas.at(hex),
                    12,
                    WHITE if canvas.night and hex not in lit else INK,
                )
