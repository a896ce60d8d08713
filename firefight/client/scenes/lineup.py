"""The buttons that give a new game its players from the roster."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from firefight.client.course.players import player_box
from firefight.client.ui.commands import Command
from firefight.client.ui.text import shortened
from firefight.engine.words import Side
from firefight.ladder.entering import why_unrated
from firefight.training.gradebook import Gradebook

if TYPE_CHECKING:
    from firefight.client.app import App

_KEYS = {Side.US: "u", Side.USSR: "r"}
_WHY = "A game between two players from the roster is rated on the club ladder."


class Lineup:
    def __init__(self, app: App, typed: Mapping[Side, str]) -> None:
        """Names that were ``typed`` for the sides are taken if they are on the roster."""
        self._app, self._book = app, Gradebook()
        self.members: dict[Side, str] = {}
        """Entries on the roster."""

        self.guests: dict[Side, str] = {}
        """The other names."""

        for side, name in typed.items():
            if (person := self._book.results.person(name)) and person.on_roster:
                self._seat(side, name)
            else:
                self.guests[side] = name

    def against(self, computers: Collection[Side]) -> dict[Side, str]:
        """The members when the computer plays those sides. A lone player takes whichever side is left."""
        free = [side for side in Side if side not in computers]
        if len(free) == len(self.members) == 1:
            return dict(zip(free, self.members.values(), strict=True))
        return {side: entry for side, entry in self.members.items() if side in free}

    def commands(self) -> list[Command]:
        px, commands = self._app.px, []
        for side in Side:
            name = shortened(self._name(side) or self.guests.get(side) or "nobody", px.font(), px(130))
            commands.append(Command(f"{side.label}: {name}", partial(self._ask, side), _KEYS[side]))
        return [*commands, Command("Swap", self._swap, "x", enabled=bool(self.members or self.guests))]

    def status(self, staging: bool) -> str:
        if self._book.problem:
            return self._book.problem
        if not self.members:
            return "To put this game on the club ladder, choose its players from the roster."
        if why := why_unrated(self.members, False, staging):
            return f"The club ladder will list this game, but not rate it: {why}."
        return "Rated on the club ladder, unless the computer plays. A rated game has no hints."

    def _name(self, side: Side) -> str | None:
        return self._book.results.name_now(self.members[side]) if side in self.members else None

    def _ask(self, side: Side) -> None:
        title, seat = f"Who plays the {side.label}?", partial(self._seat, side)
        self._app.push(player_box(self._app, self._book, title, _WHY, self._name(side), seat))

    def _seat(self, side: Side, name: str | None) -> None:
        """A player who had the other side leaves it."""
        self.members.pop(side, None)
        self.guests.pop(side, None)
        if name and (person := self._book.results.person(name)):
            if self._name(side.enemy) == person.name:
                del self.members[side.enemy]
            self.members[side] = person.entries[-1].name

    def _swap(self) -> None:
        self.members = {side.enemy: entry for side, entry in self.members.items()}
        self.guests = {side.enemy: name for side, name in self.guests.items()}
