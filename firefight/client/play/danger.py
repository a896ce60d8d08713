"""The part that shades the ground that known enemies cover."""

from firefight.client.overlay import plans
from firefight.client.overlay.mapview import Annotations
from firefight.client.play.tool import Part
from firefight.client.ui.commands import Command
from firefight.engine.view import View
from firefight.seat.threats import Cover, covered_ground


class Danger(Part):
    _known: tuple[View, str | None, Cover] | None = None

    def commands(self) -> list[Command]:
        return [Command("Danger", self._toggle, "d", chosen=self.pointer.shades_danger)]

    def _toggle(self) -> None:
        self.pointer.shades_danger = not self.pointer.shades_danger

    def mark(self, notes: Annotations) -> None:
        if not self.pointer.shades_danger:
            return
        view, unit = self.view, self.unit
        if self._known is None or self._known[0] is not view or self._known[1] != self.selected:
            self._known = view, self.selected, covered_ground(view, self.side, unit)
        cover = self._known[2]
        notes.under.insert(0, lambda canvas: plans.draw_cover(canvas, cover))
        notes.over.append(lambda canvas: plans.label_cover(canvas, cover, unit.id if unit else "your units"))
