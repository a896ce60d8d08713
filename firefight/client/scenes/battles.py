"""The battle picker: a map and a briefing for each scenario."""

from __future__ import annotations

from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from firefight.client.scenes.browse import Browse, by_line, is_own
from firefight.client.scenes.opening import PLAYERS, offer_battle, open_path, play_opened
from firefight.client.scenes.options import OptionsPage
from firefight.client.scenes.page import ListPage
from firefight.client.scenes.preview import draw_preview
from firefight.client.scenes.printing import offer_print
from firefight.client.scenes.rulesets import RulesetChoice
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.style import DIM
from firefight.client.ui.text import write, write_fitted
from firefight.engine.scenario import Hidden, Options, Scenario
from firefight.engine.view import View, view_of
from firefight.engine.words import Audience, Phase, Side
from firefight.files.errors import FileError
from firefight.files.listed import Listed, listed
from firefight.game.opening import opening_state, with_options
from firefight.rules.base.conditions import length_in_words, set_ups_in_words
from firefight.rules.schema import Ruleset
from firefight.seat.summary import club_rules_in_words, fixed_dice_in_words, options_in_words, victory_in_words

if TYPE_CHECKING:
    from firefight.client.app import App


def listed_battles(ruleset: Ruleset | None) -> list[Listed]:
    """The book by length, and then the player's own."""
    return sorted(listed(ruleset), key=lambda battle: (is_own(battle.path), battle.minutes or inf))


class Battles(ListPage):
    title = "Choose a battle"

    def __init__(self, app: App, trying: Ruleset | None = None) -> None:
        """``trying`` stands in for the remembered ruleset."""
        super().__init__(app)
        self._rules = RulesetChoice(app, self._ruleset_changed, trying)
        self._found = listed_battles(self._rules.ruleset)
        self._options: dict[int, Options] = {}
        self._players = dict(PLAYERS)
        self._view: View | None = None
        self._sharpening = False

    def _ruleset_changed(self) -> None:
        """Options that were switched by hand are forgotten, since the ruleset may set them."""
        path = self._found[self.chosen].path if self._found else None
        self._found, self._options = listed_battles(self._rules.ruleset), {}
        self.chosen = next((number for number, found in enumerate(self._found) if found.path == path), 0)
        self.app.rebuild()

    def labels(self) -> list[str]:
        """A copy that has kept its battle's name goes by its file's."""
        labels, seen = [], set()
        for battle in self._found:
            labels.append(battle.path.name if battle.name in seen else battle.name)
            seen.add(battle.name)
        return labels

    @property
    def scenario(self) -> Scenario | None:
        read = self._found[self.chosen].read if self._found else None
        return with_options(read, self._options.get(self.chosen, read.options)) if isinstance(read, Scenario) else None

    @property
    def _picture(self) -> pygame.Rect:
        detail = self.detail
        return pygame.Rect(detail.x, detail.y + self.px(58), detail.width * 60 // 100, detail.height - self.px(58))

    def build(self) -> None:
        super().build()
        scenario, self._view = self.scenario, None
        if scenario is None:
            error = self._found[self.chosen].read if self._found else None
            remedy = "it is mended, or you choose a ruleset that suits it" if self._rules.ruleset else "it is mended"
            text = (
                f"This battle cannot be played until {remedy}.\n\n{by_line(error)}"
                if isinstance(error, FileError)
                else "No scenarios were found."
            )
            self.add_text_box(self.detail, text)
            return
        # Counters are shown only where they are no secret.
        state = opening_state(scenario)
        state.phase = Phase.SETUP
        self._view = view_of(state, Audience.BOTH)
        open_briefings = [
            f"{side.label}: {scenario.force(side).briefing}"
            for side in Side
            if scenario.force(side).briefing and scenario.options.hidden is Hidden.NONE
        ]
        teaches = scenario.teaches and f"Teaches: {scenario.teaches}"
        parts = [
            fixed_dice_in_words(scenario),
            scenario.briefing,
            teaches,
            victory_in_words(scenario),
            set_ups_in_words(scenario),
        ]
        parts += club_rules_in_words(scenario)
        left = self._picture.right + self.px(16)
        text_area = pygame.Rect(left, self._picture.y, self.detail.right - left, self._picture.height)
        self.add_text_box(text_area, "\n\n".join(" ".join(part.split()) for part in parts + open_briefings if part))

    def layout(self) -> list[Placed]:
        ready = self._view is not None
        other = Command("Open a file…", lambda: self.app.push(Browse(self.app, self._open)), "f")
        options = Command("Rules and players", self._edit_options, "o", enabled=ready)
        edit = Command("Edit", self._edit, "e", primary=not ready, enabled=bool(self._found))
        left = [other, edit, Command("Print", self._print, "p", enabled=ready)]
        right = [options, Command("Start", self._start, "return", primary=True, enabled=ready)]
        return self.rows() + self.footer(left, right) + self._rules.button(self)

    def _print(self) -> None:
        assert self.scenario
        offer_print(self.app, self.scenario)

    def _open(self, path: Path) -> None:
        open_path(self.app, path, play_opened, self._rules.ruleset)

    def _edit(self) -> None:
        from firefight.client.editor.opening import open_editor

        # By way of the menu, since this list would be out of date afterwards.
        self.app.home()
        open_editor(self.app, self._found[self.chosen].path)

    def _edit_options(self) -> None:
        written = self._found[self.chosen].read
        assert self.scenario and isinstance(written, Scenario)
        options = self.scenario.options
        self.app.push(OptionsPage(self.app, options, self._players, self._set_options, self._start, written))

    def _set_options(self, options: Options) -> None:
        self._options[self.chosen] = options

    def _start(self) -> None:
        path, written = self._found[self.chosen].path, self._found[self.chosen].read
        assert self.scenario and isinstance(written, Scenario)
        if self.scenario.orders and self.chosen not in self._options:
            open_path(self.app, path, partial(play_opened, players=self._players), self._rules.ruleset)
        else:
            offer_battle(self.app, self.scenario, self._players, written.options.hidden)

    def update(self, seconds: float) -> bool:
        self._rules.mention_problem()
        reading = self._read_a_row()
        return super().update(seconds) or self._sharpening or reading

    def _read_a_row(self) -> bool:
        """One of those in view, which may turn out to have errors. Returns whether there was one."""
        unread = next((battle for number in self.shown() if not (battle := self._found[number]).is_read), None)
        if unread:
            width, _ = self.list_area.width, unread.read
            if self.list_area.width != width:
                self.app.rebuild()
        return unread is not None

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, detail, scenario = self.px, self.detail, self.scenario
        if scenario is None or self._view is None:
            return
        write(surface, scenario.name, px.font(22, bold=True), width=detail.width, topleft=(detail.x, detail.y - px(4)))
        facts = ["Your own"] if is_own(self._found[self.chosen].path) else []
        if scenario.minutes:
            facts.append(f"About {scenario.minutes} minutes")
        facts.append(length_in_words(scenario))
        line = f"{' · '.join(facts)} · {options_in_words(scenario.options)}"
        write_fitted(surface, px, line, 14, DIM, detail.move_to(y=detail.y + px(24), height=px(34)), middle=True)
        self._sharpening = draw_preview(surface, px, self._view, self._picture)
