"""A generated map with forces and objectives on it, one key from play."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec import structs

from firefight.board import Field
from firefight.client.scenes.generating import CountryPage, Row, row_of
from firefight.client.scenes.opening import PLAYERS, offer_battle
from firefight.client.scenes.options import OptionsPage
from firefight.client.scenes.rulesets import RulesetChoice
from firefight.client.scenes.seating import Way
from firefight.client.ui.commands import Command, Placed
from firefight.client.ui.dialog import Dialog
from firefight.design.country import generate_map
from firefight.design.quick import Strength, force_in_words, quick_battle
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side, count_of
from firefight.game.faults import faults
from firefight.game.opening import with_options
from firefight.game.switches import switched
from firefight.rules.schema import MapPlan, Options

if TYPE_CHECKING:
    from firefight.client.app import App

_last_map = lru_cache(maxsize=1)(generate_map)
_FARMING = {need.rules[0] for need in MapPlan.declared if need.setting.key in tuple(Field)}


class QuickBattle(CountryPage):
    title = "Quick battle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.strength = Strength.PLATOON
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
        return self.seed, self.country, self.strength, self._options, self._rules.ruleset

    @staticmethod
    def make(*request: Any) -> Scenario:
        seed, country, strength, options, ruleset = request
        battle = quick_battle(seed, _last_map(seed, country), strength)
        return with_options(structs.replace(battle, **ruleset.scenario_fields()) if ruleset else battle, options)

    def caption(self, scenario: Scenario) -> str:
        forces = [f"{side.label}: {force_in_words(scenario.force(side))}." for side in Side]
        return "\n".join([f"{scenario.name}, {count_of(scenario.turns, 'turn')}.", *forces])

    def rows(self) -> list[Row]:
        strengths = {strength: strength.capitalize() for strength in Strength}
        return [*super().rows(), row_of("Forces", strengths, self.strength, self._set_strength)]

    def actions(self) -> list[Command]:
        return [
            Command("Rules and players", self._edit_options, "o", enabled=self.ready),
            Command("Start", self._start, "return", primary=True, enabled=self.ready),
        ]

    def layout(self) -> list[Placed]:
        return super().layout() + self._rules.button(self)

    def update(self, seconds: float) -> bool:
        self._rules.mention_problem()
        return super().update(seconds)

    def _set_strength(self, strength: Strength) -> None:
        self.strength = strength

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
        scenario = self.scenario if self.scenario and self.ready else self.make(*self.request)
        if found := faults(scenario):
            text = f"These forces do not fit the ruleset: {found[0].message}.\n\nChoose another ruleset, or change it."
            self.app.push(Dialog(self.app, "This battle cannot be played", text))
        else:
            offer_battle(self.app, scenario, self._players, self._usual.hidden, Way.COMPUTER)
