"""The options screen: each house rule, night, ammunition and secrecy, the guest rules, and the players' names."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from msgspec import structs

from firefight.ai import LEVELS
from firefight.client.scenes import guests
from firefight.client.scenes.choices import Choice, ChoicePage
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.style import SIDE_TEXT
from firefight.client.ui.text import write
from firefight.engine.scenario import Darkness, Hidden, HouseRule, Options, Scenario
from firefight.engine.words import Side
from firefight.rules import GUEST_RULES, HOUSE_RULES
from firefight.rules.ammunition import Ammunition
from firefight.rules.night import Night
from firefight.rules.schema import GuestRule
from firefight.rules.staging import Staging

if TYPE_CHECKING:
    from firefight.client.app import App

_SECRECY = {
    Hidden.NONE: "Both players see everything, mines too. Best for learning.",
    Hidden.FACE_DOWN: "Unspotted units are blank counters. Players share the screen, and peek at their own.",
    Hidden.BLIND: "Unspotted units are not shown at all. Players take turns at the screen, behind a curtain.",
}
_TABS = ("House rules", "Night and more", "Computer", "Guest rules")
_ON_OFF = {True: "On", False: "Off"}


class OptionsPage(ChoicePage):
    title = "Rules and players"

    def __init__(
        self,
        app: App,
        options: Options,
        players: dict[Side, str],
        computers: dict[Side, str],
        changed: Callable[[Options], None],
        start: Callable[[], None],
        battle: Scenario | None = None,
    ) -> None:
        """``battle`` is as it was written, so that the page can say what a switch drops from it."""
        super().__init__(app)
        self.options = self._original = options
        self._players, self._changed, self._start = players, changed, start
        self._computers = computers
        self._tab = "House rules"
        self._battle = battle
        self._dropped = guests.dropped(battle, options) if battle else []

    @property
    def table(self) -> pygame.Rect:
        return self.body.move_to(y=self.body.y + self.px(40), height=self.body.height - self.px(34))

    def build(self) -> None:
        super().build()
        for side in Side:
            self.add_field(self._name_area(side), self._players.get(side, ""), 16)

    def _name_area(self, side: Side) -> pygame.Rect:
        px = self.px
        return pygame.Rect(self.body.right - px(140 if side is Side.USSR else 340), px(11), px(140), px(32))

    def _set(self, name: str, value: Any) -> None:
        self.options = structs.replace(self.options, **{name: value})
        self._dropped = guests.dropped(self._battle, self.options) if self._battle else []
        self._changed(self.options)

    def _switch(self, option: str | None, on: bool) -> None:
        kept = [rule for rule in HouseRule if (on if rule == option else rule in self.options.house_rules)]
        self._set("house_rules", tuple(kept))

    def _switch_guest(self, option: str | None, on: bool) -> None:
        self._set("guest_rules", guests.switched(self.options, option, on).guest_rules)

    def _guest_choices(self) -> list[Choice]:
        """A rule's own setting follows the seven, and only while it is on."""
        options, choices = self.options, []
        for rule in GUEST_RULES:
            lost = guests.in_words([need for need in self._dropped if rule in need.rules])
            warning = f"This battle uses it. While it is off, these are dropped: {lost}." if lost else ""
            switch = partial(self._switch_guest, rule.option)
            choices.append(Choice(rule.title, rule.summary, _ON_OFF, rule.is_on(options), switch, rule.id, warning))
        if GuestRule.SENSORS in options.guest_rules:
            rolls = {1: "Always"} | {roll: f"{roll}+" for roll in range(2, 7)}
            summary = "The d6 roll on which a sensor's report gets through."
            choices.append(Choice("Sensor reports", summary, rolls, options.comms, partial(self._set, "comms"), "G2"))
        if GuestRule.WILDFIRE in options.guest_rules:
            dice = {"both": "Both dice", "either": "Either die"}
            summary = "What must match a domino for its fire to spread. Either die burns much faster."
            choices.append(Choice("Spread of fire", summary, dice, options.spread, partial(self._set, "spread"), "G7"))
        return choices

    def choices(self) -> list[Choice]:
        options = self.options
        if self._tab == "Guest rules":
            return self._guest_choices()
        if self._tab == "Computer":
            levels: dict[Any, str] = {None: "A person"} | {level: level.capitalize() for level in LEVELS}
            summary = "The computer sees only what this side may know. Elite is the strongest."
            return [
                Choice(
                    f"Who plays the {side.label}", summary, levels, self._computers.get(side), partial(self._seat, side)
                )
                for side in Side
            ]
        if self._tab == "House rules":
            return [
                Choice(
                    rule.title, rule.summary, _ON_OFF, rule.is_on(options), partial(self._switch, rule.option), rule.id
                )
                for rule in HOUSE_RULES
            ]

        def choice(title: str, summary: str, name: str, labels: dict[Any, str], rule: str) -> Choice:
            return Choice(title, summary, labels, getattr(options, name), partial(self._set, name), rule)

        turns = {n: f"{n} turns" for n in sorted({3, 6} | ({int(self._original.ammo)} - {0, 1, 10}))}
        watch: dict[Any, str] = {None: "Usual", "ask": "Ask", 3: "3+", 5: "5+", 7: "7+"}
        if (own := self._original.watch) not in watch:
            watch[own] = f"{own}+" if isinstance(own, int) else str(own).capitalize()
            watch = dict(sorted(watch.items(), key=lambda item: item[0] if isinstance(item[0], int) else 0))
        hidden = {Hidden.NONE: "None", Hidden.FACE_DOWN: "Face down", Hidden.BLIND: "Blind"}
        return [
            choice("Hidden units", _SECRECY[options.hidden], "hidden", hidden, "B4"),
            choice("Night", Night.summary, "night", {sky: sky.capitalize() for sky in Darkness}, "N"),
            choice("Ammunition", Ammunition.summary, "ammo", {False: "Off", **turns, True: "10 turns"}, "A"),
            choice(
                "Front arc", "How many hexsides count as a vehicle's front.", "front_arc", {3: "Three", 1: "One"}, "H4"
            ),
            choice("Reaction fire", "Units start by asking, or fire unasked from this column.", "watch", watch, "B8"),
            choice(Staging.title, f"{Staging.summary} Real dice may be typed in.", "staging", _ON_OFF, "T"),
        ]

    def layout(self) -> list[Placed]:
        for side, field in zip(Side, self.fields, strict=False):
            self._players[side] = field.get_text().strip()
        tabs = [Command(tab, partial(self._turn_to, tab), tab[0].lower(), tab == self._tab) for tab in _TABS]
        start = Command("Start", self._start, "return", primary=True)
        return flow(self.px, tabs, self.body) + super().layout() + self.footer([], [start])

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _seat(self, side: Side, level: str | None) -> None:
        self._computers.pop(side, None)
        self._computers |= {side: level} if level else {}

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        for side in Side:
            area = self._name_area(side)
            write(
                surface,
                side.label,
                self.px.font(15, bold=True),
                SIDE_TEXT[side],
                midright=(area.x - self.px(8), area.centery),
            )
