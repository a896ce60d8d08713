"""A generated map with forces and objectives on it, one key from play."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec import structs

from firefight.ai import DEFAULT_LEVEL
from firefight.client.scenes.generating import CountryPage, Row, row_of
from firefight.client.scenes.opening import PLAYERS, start_battle
from firefight.client.scenes.options import OptionsPage
from firefight.client.ui.commands import Command
from firefight.client.ui.cycling import after
from firefight.design.country import generate_map
from firefight.design.quick import Strength, quick_battle
from firefight.engine.scenario import Scenario
from firefight.engine.words import Side, count_of
from firefight.game.opening import with_options
from firefight.rules.schema import GuestRule, Options

if TYPE_CHECKING:
    from firefight.client.app import App

_last_map = lru_cache(maxsize=1)(generate_map)


class QuickBattle(CountryPage):
    title = "Quick battle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.strength = Strength.PLATOON
        self._options = Options()
        self._players = dict(PLAYERS)
        self._computers = {Side.USSR: DEFAULT_LEVEL}

    @property
    def request(self) -> tuple[Any, ...]:
        return self.seed, self.country, self.strength, self._options

    @staticmethod
    def make(*request: Any) -> Scenario:
        seed, country, strength, options = request
        return with_options(quick_battle(seed, _last_map(seed, country), strength), options)

    def caption(self, scenario: Scenario) -> str:
        forces = [f"{side.label}: {scenario.force(side).briefing.removeprefix('You have ')}" for side in Side]
        return "\n".join([f"{scenario.name}, {count_of(scenario.turns, 'turn')}.", *forces])

    def rows(self) -> list[Row]:
        strengths = {strength: strength.capitalize() for strength in Strength}
        return [*super().rows(), row_of("Forces", strengths, self.strength, self._set_strength)]

    def actions(self) -> list[Command]:
        sides = [side.label for side in self._computers]
        opponent = f"Computer plays {sides[0] if len(sides) == 1 else 'both'}" if sides else "Two players"
        return [
            Command(opponent, self._next_opponent, "c"),
            Command("Rules and players", self._edit_options, "o", enabled=self.ready),
            Command("Start", self._start, "return", primary=True, enabled=self.ready),
        ]

    def _set_strength(self, strength: Strength) -> None:
        self.strength = strength

    def _next_opponent(self) -> None:
        side = after(next(iter(self._computers), None), [None, Side.USSR, Side.US])
        level = next(iter(self._computers.values()), DEFAULT_LEVEL)
        self._computers = {side: level} if side else {}

    def _set(self, name: str, value: Any) -> None:
        """Farmland is nothing without its rule, so the two are switched together."""
        super()._set(name, value)
        if name == "farmland":
            kept = [
                rule for rule in GuestRule if (value if rule is GuestRule.FIELDS else rule in self._options.guest_rules)
            ]
            self._options = structs.replace(self._options, guest_rules=tuple(kept))

    def _set_options(self, options: Options) -> None:
        self._options = options
        super()._set("farmland", GuestRule.FIELDS in options.guest_rules)

    def _edit_options(self) -> None:
        self.app.push(
            OptionsPage(self.app, self._options, self._players, self._computers, self._set_options, self._start)
        )

    def _start(self) -> None:
        # The options page can change the rules and start, with no preview between.
        scenario = self.scenario if self.scenario and self.ready else self.make(*self.request)
        start_battle(self.app, scenario, self._players, self._computers)
