"""A generated map with forces and objectives on it, one key from play."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

import pygame
from msgspec import structs

from firefight.board import Field
from firefight.client.scenes.buying import buy_forces
from firefight.client.scenes.generating import CountryPage, Row, row_of
from firefight.client.scenes.opening import PLAYERS, offer_battle
from firefight.client.scenes.options import OptionsPage
from firefight.client.scenes.rulesets import RulesetChoice
from firefight.client.scenes.seating import Way
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.client.ui.style import DIM
from firefight.client.ui.text import write_fitted
from firefight.design.country import Country, Water, generate_map
from firefight.design.quick import Engagement, Kind, Strength, Terms, UnplayableError, budget, force_in_words
from firefight.engine.scenario import Darkness, Scenario
from firefight.engine.words import Side, listed
from firefight.files.scenarios import shipped_ruleset
from firefight.game.switches import switched, with_option
from firefight.rules.base.conditions import length_in_words
from firefight.rules.schema import MapPlan, Options, Ruleset

if TYPE_CHECKING:
    from firefight.client.app import App

_last_map = lru_cache(maxsize=1)(generate_map)
_FARMING = {need.rules[0] for need in MapPlan.declared if need.setting.key in tuple(Field)}
_KINDS = {Kind.MEETING: "Meeting", Kind.ATTACK: "Attack", Kind.CROSSING: "Crossing"}
_SKIES = {sky: sky.capitalize() for sky in Darkness}


def _engagement(seed: int, country: Country, strength: Strength, terms: Terms, rules: Ruleset) -> Engagement:
    return Engagement(seed, _last_map(seed, country), strength, terms, rules)


class QuickBattle(CountryPage):
    title = "Quick battle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.strength, self.terms, self.buying = Strength.PLATOON, Terms(), False
        self._tab = "Battle"
        self._rules = RulesetChoice(app, self._ruleset_changed)
        self._options = Options()
        self._ruleset_changed()
        self._players = dict(PLAYERS)

    @property
    def _usual(self) -> Options:
        return self._rules.ruleset.options if self._rules.ruleset else Options()

    def _ruleset_changed(self) -> None:
        self._options = self._usual
        self._set("farmland", self.country.farmland or all(rule.is_on(self._usual) for rule in _FARMING))

    @property
    def request(self) -> tuple[Any, ...]:
        rules = structs.replace(self._rules.ruleset or shipped_ruleset(), options=self._options)
        return self.seed, self.country, self.strength, self.terms, rules, self.buying

    @staticmethod
    def make(*request: Any) -> Scenario:
        *battle, buying = request
        return _engagement(*battle).scenario({} if buying else None)

    def caption(self, scenario: Scenario) -> str:
        forces = [f"{side.label}: {force_in_words(scenario, side)}." for side in Side]
        if self.buying:
            points = [f"the {side.label} has {budget(self.strength, self.terms, side)} points" for side in Side]
            forces = [f"Each side buys its force once you have said how you will play: {listed(points)}."]
        return "\n".join([f"{scenario.name}, {length_in_words(scenario)}.", *forces])

    def rows(self) -> list[Row]:
        tabs = [
            Command(tab, partial(setattr, self, "_tab", tab), tab[0].lower(), tab == self._tab)
            for tab in ("Battle", "Map")
        ]
        return [("Settings", tabs), *(super().rows() if self._tab == "Map" else self._battle_rows())]

    def _battle_rows(self) -> list[Row]:
        strengths = {strength: strength.capitalize() for strength in Strength}
        meeting = self.terms.kind is Kind.MEETING
        title, attackers = row_of(
            "Attacker",
            {side: side.label for side in Side},
            None if meeting else self.terms.attacker,
            self._set_attacker,
        )
        return [
            row_of("Kind", _KINDS, self.terms.kind, self._set_kind),
            (title, [replace(command, enabled=not meeting) for command in attackers]),
            row_of("Night", _SKIES, self._options.night, self._set_sky),
            row_of("Forces", strengths, self.strength, partial(setattr, self, "strength")),
            row_of("Units", {False: "Standard", True: "Bought"}, self.buying, partial(setattr, self, "buying")),
        ]

    def actions(self) -> list[Command]:
        return [
            Command("Rules and players", self._edit_options, "o", enabled=self.ready or bool(self.refusal)),
            Command("Start", self._start, "return", primary=True, enabled=self.ready or bool(self.refusal)),
        ]

    def layout(self) -> list[Placed]:
        return super().layout() + self._rules.button(self)

    def update(self, seconds: float) -> bool:
        self._rules.mention_problem()
        return super().update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self._tab == "Battle" and self.scenario and self.ready:
            write_fitted(surface, self.px, self.scenario.briefing, 14, DIM, self.below_rows)

    def _set_kind(self, kind: Kind) -> None:
        self.terms = replace(self.terms, kind=kind)
        if kind is Kind.CROSSING:
            self._set("water", Water.RIVER)

    def _set_attacker(self, side: Side) -> None:
        self.terms = replace(self.terms, attacker=side)

    def _set_sky(self, sky: Darkness) -> None:
        self._options = with_option(self._options, "night", sky)

    def _set(self, name: str, value: Any) -> None:
        """Farmland is nothing without its rule, so the two are switched together."""
        super()._set(name, value)
        if name == "farmland":
            for rule in _FARMING:
                self._options = switched(self._options, rule, value)

    def _set_options(self, options: Options) -> None:
        self._options = options
        super()._set("farmland", all(rule.is_on(options) for rule in _FARMING))

    def _edit_options(self) -> None:
        self.app.push(OptionsPage(self.app, self._options, self._players, self._set_options, self._start))

    def _start(self) -> None:
        # The options page can change the rules and start, with no preview between.
        *battle, buying = self.request
        try:
            scenario = self.scenario if self.scenario and self.ready else self.make(*self.request)
        except UnplayableError as error:
            self.app.push(Dialog(self.app, "This battle cannot be played", str(error)))
        else:
            muster = partial(buy_forces, self.app, _engagement(*battle)) if buying else None
            offer_battle(self.app, scenario, self._players, self._usual.hidden, Way.COMPUTER, muster)
