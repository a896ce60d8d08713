"""The boxes that open over a replay: whose view, a note, taking over, and exporting."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING

from firefight.client.scenes.writing import stem_of, write_and_tell, write_report
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.dialog import Box, Dialog, Prompt
from firefight.client.ui.style import DIM, WARNING
from firefight.client.ui.text import paragraph_height, write_paragraph
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden
from firefight.engine.view import View
from firefight.engine.words import Audience
from firefight.files.folders import home
from firefight.files.saves import Save
from firefight.files.tidy import scenario_text
from firefight.game.switches import dropped_by, is_played, names_of, switched
from firefight.rules import GUEST_RULES, HOUSE_RULES
from firefight.seat.record import Record

if TYPE_CHECKING:
    import pygame

    from firefight.client.app import App

_FUNCTION_KEYS = [f"f{number}" for number in range(1, 11)]

AUDIENCE_NAMES = {
    Audience.US: "US view",
    Audience.USSR: "USSR view",
    Audience.UMPIRE: "umpire",
    Audience.BOTH: "shared view",
}


def audience_box(app: App, record: Record, watch: Callable[[Audience], None]) -> Dialog:
    choices = [
        Command("US", partial(watch, Audience.US), "u"),
        Command("USSR", partial(watch, Audience.USSR), "s"),
        Command("Umpire: everything", partial(watch, Audience.UMPIRE), "e"),
    ]
    if record.scenario.options.hidden in (Hidden.OPEN, Hidden.FACE_DOWN):
        choices.append(Command("Only what both know", partial(watch, Audience.BOTH), "b", primary=record.keeps_secrets))
    if record.keeps_secrets:
        text = "This game is not finished. A side's view shows that side's secrets, and the umpire's shows all."
        return Dialog(app, "Show secrets?", text, choices)
    text = (
        "A side's view shows just what it saw live."
        if record.has_secrets
        else "Nothing was hidden, so all views agree."
    )
    return Dialog(app, "Watch as", text, choices)


def note_prompt(app: App, note: str, keep: Callable[[str], None]) -> Prompt:
    text = "A note shows in every side's view. Leave it empty to remove it."
    return Prompt(app, "A note on this moment", text, keep, note, 600)


def export_box(app: App, save: Save, orders: int, view: View) -> Dialog:
    """A position goes where the battle picker will find it, and a report beside the saves."""
    record = Record(save)

    def position() -> bytes:
        return scenario_text(record.position(orders)).encode()

    write_position = partial(
        write_and_tell, app, home() / "scenarios", f"{stem_of(save)}-turn-{view.turn}", ".yaml", position
    )
    audience = view.audience if record.keeps_secrets else Audience.UMPIRE
    choices = [
        Command("This position as a scenario", write_position, "p"),
        Command("The game's report as HTML", partial(write_report, app, save, audience), "r"),
    ]
    text = "A scenario appears in the battle picker. A report opens in any browser."
    if record.keeps_secrets:
        text += f" This game is not finished: the report keeps to this replay's view ({AUDIENCE_NAMES[audience]}),"
        text += " but a scenario holds both sides' secrets."
    return Dialog(app, "Export", text, choices)


class TakeOver(Box):
    def __init__(self, app: App, record: Record, orders: int, play: Callable[[Save], None]) -> None:
        super().__init__(app, "Take over from here")
        self._record, self._orders, self._play = record, orders, play
        self._options = record.scenario.options
        self._fresh_dice = False
        self._guests_shown = bool(self._options.guest_rules)
        self._warning = ""
        self._text = "A new game starts from this point, in a file of its own. The lit rules are on: click to switch."
        self._text += " With one switched, the game has no earlier history, and a move under way is taken back."
        if record.keeps_secrets:
            self._text += " This game is not finished, and this will show secrets that its players have not seen."

    def _switches(self) -> list[Command]:
        def switch(rule: Rule, key: str) -> Command:
            return Command(f"{rule.id} {rule.title}", partial(self._switch, rule), key, is_played(rule, self._options))

        commands = [switch(rule, str(number)) for number, rule in enumerate(HOUSE_RULES, 1)]
        if self._guests_shown:
            keys = chain(_FUNCTION_KEYS, repeat(""))
            commands += [switch(rule, key) for rule, key in zip(GUEST_RULES, keys, strict=False)]
        else:
            commands.append(Command("Guest rules…", self._show_guests, "g"))
        return [*commands, Command("Fresh dice", self._toggle_dice, "d", chosen=self._fresh_dice)]

    def build(self) -> None:
        super().build()
        px, width = self.px, self.content_width(700)
        self._text_height = paragraph_height(self._text, px.font(), width) + px(10)
        switches = flow(px, self._switches(), self.app.area.move_to(width=width))[-1][1].bottom
        self._room = self.centre_box(width, self._text_height + switches + px(90 if self._guests_shown else 54))

    def layout(self) -> list[Placed]:
        px, room = self.px, self._room
        ends = [Command("Start", self._start, "return", primary=True), Command("Cancel", self.app.pop, "escape")]
        switches = flow(px, self._switches(), room.move(0, self._text_height))
        return switches + flow(px, ends, room.move_to(y=room.bottom - px(32)))

    def _switch(self, rule: Rule) -> None:
        self._options = switched(self._options, rule, not is_played(rule, self._options))
        lost = names_of(dropped_by(self._record.scenario, self._options))
        self._warning = f"Dropped from this battle: {lost}." if lost else ""

    def _show_guests(self) -> None:
        self._guests_shown = True
        self.app.rebuild()

    def _toggle_dice(self) -> None:
        self._fresh_dice = not self._fresh_dice

    def _start(self) -> None:
        self._play(self._record.take_over(self._orders, self._options, self._fresh_dice))

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        write_paragraph(surface, self._text, self.px.font(), DIM, self._room)
        above_ends = self._room.move_to(y=self._room.bottom - self.px(80), height=self.px(44))
        write_paragraph(surface, self._warning, self.px.font(13), WARNING, above_ends)
