"""The options screen: each house rule, night, ammunition and secrecy, the guest rules, and the players' names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from msgspec import structs

from firefight.client.kinds import choices_for
from firefight.client.scenes.choices import Choice, ChoicePage
from firefight.client.ui.commands import Command, Placed, flow
from firefight.client.ui.pages import page_buttons, paged
from firefight.client.ui.style import SIDE_TEXT
from firefight.client.ui.text import write
from firefight.engine.rule import Rule
from firefight.engine.scenario import Darkness, Hidden, Options, Scenario
from firefight.engine.words import Side
from firefight.game.switches import OTHER_OPTIONS, dropped_by, is_for, names_of, switched
from firefight.rules import GUEST_RULES, HOUSE_RULES
from firefight.seat.summary import HIDDEN_EXPLAINED

if TYPE_CHECKING:
    from firefight.client.app import App

_TABS = ("House rules", "Night and more", "Guest rules")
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
        self._tab, self._page = "House rules", 0
        self._battle = battle
        self._dropped = dropped_by(battle, options) if battle else []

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
        self._take(structs.replace(self.options, **{name: value}))

    def _switch(self, rule: Rule, on: bool) -> None:
        self._take(switched(self.options, rule, on))

    def _take(self, options: Options) -> None:
        self.options = options
        self._dropped = dropped_by(self._battle, options) if self._battle else []
        self._changed(options)

    def _option(self, title: str, summary: str, name: str, labels: dict[Any, str], rule: str) -> Choice:
        return Choice(title, summary, labels, getattr(self.options, name), partial(self._set, name), rule)

    def _rule(self, rule: Rule) -> Choice:
        lost = names_of([need for need in self._dropped if is_for(need, rule)])
        warning = f"This battle uses it. While it is off, these are dropped: {lost}." if lost else ""
        on = rule.is_on(self.options)
        return Choice(rule.title, rule.summary, _ON_OFF, on, partial(self._switch, rule), rule.id, warning)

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
                self._option(rule.title, rule.summary, key, values.get(key, _ON_OFF), rule.id)
                for key, rule in OTHER_OPTIONS.items()
            ),
            self._option("Reaction fire", asking, "watch", watch, "B8"),
            *self._settings([*HOUSE_RULES, *OTHER_OPTIONS.values()]),
        ]

    def _pages(self) -> list[Sequence[Choice]]:
        if self._tab == "House rules":
            choices = [self._rule(rule) for rule in HOUSE_RULES]
        elif self._tab == "Guest rules":
            # Settings come last, so that a rule keeps its page when another is switched.
            choices = [self._rule(rule) for rule in GUEST_RULES]
            choices += self._settings(rule for rule in GUEST_RULES if rule.is_on(self.options))
        else:
            choices = self._other_choices()
        pages = paged(choices, max(_LEAST_ROWS, self.table.height // self.px(_ROW)))
        self._page = min(self._page, len(pages) - 1)
        return pages

    def choices(self) -> list[Choice]:
        pages = self._pages()
        return list(pages[self._page])

    def layout(self) -> list[Placed]:
        for side, field in zip(Side, self.fields, strict=False):
            self._players[side] = field.get_text().strip()
        tabs = [Command(tab, partial(self._turn_to, tab), tab[0].lower(), tab == self._tab) for tab in _TABS]
        start = Command("Start", self._start, "return", primary=True)
        pages = len(self._pages())
        more = page_buttons(self._page, pages, self._show_page)
        return flow(self.px, tabs, self.body) + super().layout() + self.footer(more, [start])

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
