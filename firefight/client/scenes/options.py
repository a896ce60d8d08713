"""The options screen: presets, the house rules, night and more, the guest rules by source, and the players' names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from firefight.client.kinds import choices_for
from firefight.client.scenes.choices import Choice, ChoicePage
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.pages import name_buttons, named_pages, page_buttons
from firefight.client.ui.style import SIDE_TEXT
from firefight.client.ui.text import write
from firefight.engine.rule import Rule
from firefight.engine.scenario import Darkness, Hidden, Options, Scenario
from firefight.engine.words import Side, listed
from firefight.game.presets import PRESETS
from firefight.game.switches import (
    OTHER_OPTIONS,
    by_source,
    described,
    dropped_by,
    is_for,
    is_played,
    names_of,
    needed_by,
    switched,
    with_option,
)
from firefight.rules import HOUSE_RULES
from firefight.seat.summary import HIDDEN_EXPLAINED, options_in_words

if TYPE_CHECKING:
    from firefight.client.app import App

_TABS = ("Presets", "House rules", "Night and more", "Guest rules")
_ON_OFF = {True: "On", False: "Off"}
_ROW = 52
_LEAST_ROWS = 9


class OptionsPage(ChoicePage):
    title = "Rules and players"

    def __init__(
        self,
        app: App,
        options: Options,
        players: dict[Side, str],
        changed: Callable[[Options], None],
        start: Callable[[], None],
        battle: Scenario | None = None,
    ) -> None:
        """``battle`` is as it was written, so that the page can say what a switch drops from it."""
        super().__init__(app)
        self.options = self._original = options
        self._players, self._changed, self._start = players, changed, start
        self._tab, self._page = "Presets", 0
        self._battle = battle
        self._dropped = dropped_by(battle, options) if battle else []

    @property
    def table(self) -> pygame.Rect:
        top = self.px(80 if self._tab == "Guest rules" else 40)
        return self.body.move_to(y=self.body.y + top, height=self.body.height - top + self.px(6))

    def build(self) -> None:
        super().build()
        for side in Side:
            self.add_field(self._name_area(side), self._players.get(side, ""), 16)

    def _name_area(self, side: Side) -> pygame.Rect:
        px = self.px
        return pygame.Rect(self.body.right - px(140 if side is Side.USSR else 340), px(11), px(140), px(32))

    def _set(self, name: str, value: Any) -> None:
        self._take(with_option(self.options, name, value))

    def _switch(self, rule: Rule, on: bool) -> None:
        self._take(switched(self.options, rule, on))

    def _take(self, options: Options) -> None:
        self.options = options
        self._dropped = dropped_by(self._battle, options) if self._battle else []
        self._changed(options)

    def _option(self, title: str, summary: str, name: str, labels: dict[Any, str], rule: str) -> Choice:
        return Choice(title, summary, labels, getattr(self.options, name), partial(self._set, name), rule)

    def _rule(self, rule: Rule) -> Choice:
        # Several rules read some settings, such as quality, and the battle may never have had this one.
        written = self._battle and is_played(rule, self._battle.options)
        lost = names_of([need for need in self._dropped if written and is_for(need, rule)])
        warning = f"This battle uses it. While it is off, these are dropped: {lost}." if lost else ""
        on = is_played(rule, self.options)
        return Choice(rule.title, described(rule), _ON_OFF, on, partial(self._switch, rule), rule.id, warning)

    def _mix(self, title: str, summary: str, options: Options, in_use: bool) -> Choice:
        lost = names_of(self._dropped) if in_use else ""
        warning = f"These are dropped from the battle: {lost}." if lost else ""
        labels = {True: "In use" if in_use else "Use"}
        return Choice(
            title,
            summary,
            labels,
            in_use,
            lambda _: self._take(options),
            warning=warning,
        )

    def _presets(self) -> list[Choice]:
        choices = [
            self._mix(preset.title, preset.summary, preset.over(self.options), preset.matches(self.options))
            for preset in PRESETS
        ]
        if not self._battle:
            return choices
        written = self._battle.options
        return [self._mix("As written", options_in_words(written), written, written == self.options), *choices]

    def _settings(self, rules: Iterable[Rule]) -> list[Choice]:
        """The options that these rules declare. One whose values have to be typed is left to the editor."""
        choices = {}
        for rule in rules:
            for need in self.options.declared:
                setting = need.setting
                if setting.label and is_for(need, rule) and (labels := choices_for(setting)):
                    summary = f"{setting.hint[:1].upper()}{setting.hint[1:]}." if setting.hint else ""
                    choices[setting] = self._option(setting.label, summary, setting.key, labels, rule.id)
        return list(choices.values())

    def _about(self, rule: Rule) -> str:
        if others := [other.id for other in needed_by(rule, self.options)]:
            return f"Switching it off also switches off {listed(others)}."
        return rule.summary

    def _other_choices(self) -> list[Choice]:
        turns = {n: f"{n} turns" for n in sorted({3, 6} | ({int(self._original.ammo)} - {0, 1, 10}))}
        values: dict[str, dict[Any, str]] = {
            "night": {sky: sky.capitalize() for sky in Darkness},
            "ammo": {False: "Off", **turns, True: "10 turns"},
        }
        watch: dict[Any, str] = {None: "Usual", "ask": "Ask", 3: "3+", 5: "5+", 7: "7+"}
        if (own := self._original.watch) not in watch:
            watch[own] = f"{own}+" if isinstance(own, int) else str(own).capitalize()
            watch = dict(sorted(watch.items(), key=lambda item: item[0] if isinstance(item[0], int) else 0))
        hidden = {Hidden.NONE: "None", Hidden.OPEN: "Open", Hidden.FACE_DOWN: "Face down", Hidden.BLIND: "Blind"}
        asking = "Units start by asking, or fire unasked from this column."
        return [
            self._option("Hidden units", HIDDEN_EXPLAINED[self.options.hidden], "hidden", hidden, "B4"),
            *(
                self._option(rule.title, self._about(rule), key, values.get(key, _ON_OFF), rule.id)
                for key, rule in OTHER_OPTIONS.items()
            ),
            self._option("Reaction fire", asking, "watch", watch, "B8"),
            *self._settings([*HOUSE_RULES, *OTHER_OPTIONS.values()]),
        ]

    def _groups(self) -> dict[str, list[Choice]]:
        if self._tab == "Presets":
            return {self._tab: self._presets()}
        if self._tab == "House rules":
            return {self._tab: [self._rule(rule) for rule in HOUSE_RULES]}
        if self._tab == "Night and more":
            return {self._tab: self._other_choices()}
        # Settings show even while their rule is off, so that no row moves from under the pointer.
        return {source: [*map(self._rule, rules), *self._settings(rules)] for source, rules in by_source().items()}

    def _pages(self) -> dict[str, Sequence[Choice]]:
        pages = named_pages(self._groups(), max(_LEAST_ROWS, self.table.height // self.px(_ROW)))
        self._page = min(self._page, len(pages) - 1)
        return pages

    def choices(self) -> list[Choice]:
        pages = list(self._pages().values())
        return list(pages[self._page])

    def _source_buttons(self) -> list[Placed]:
        """Each says how many of its rules are on, since only one source's are in view."""
        on = {source: sum(is_played(rule, self.options) for rule in rules) for source, rules in by_source().items()}
        names = [f"{name}: {on[name]} on" if on.get(name) else name for name in self._pages()]
        return flow(self.px, name_buttons(names, self._page, self._show_page), self.body.move(0, self.px(40)))

    def layout(self) -> list[Placed]:
        for side, field in zip(Side, self.fields, strict=False):
            self._players[side] = field.get_text().strip()
        tabs = [Command(tab, partial(self._turn_to, tab), tab[0].lower(), tab == self._tab) for tab in _TABS]
        start = Command("Start", self._start, "return", primary=True)
        pages = len(self._pages())
        more = page_buttons(self._page, pages, self._show_page)
        sources = self._source_buttons() if self._tab == "Guest rules" else []
        return flow(self.px, tabs, self.body) + sources + super().layout() + self.footer(more, [start])

    def _turn_to(self, tab: str) -> None:
        self._tab, self._page = tab, 0

    def _show_page(self, page: int) -> None:
        self._page, self.focus = max(0, page), None

    def press(self, key: str) -> None:
        if key == "page up":
            self._show_page(self._page - 1)
        else:
            super().press(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._show_page(self._page - event.y)
        super().handle(event)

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
