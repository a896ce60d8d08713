"""The rule ids on the screen, each of which opens the rulebook."""

import re
from collections.abc import Iterator

import pygame

from firefight.engine.scenario import Scenario
from firefight.training.rulebook import rule_ids

# Only in brackets, since a unit may be called A1 or B1.
_CITED = re.compile(r"\((?:rule )?(\w+)\)")


class Links:
    def __init__(self, scenario: Scenario | None = None) -> None:
        """With a scenario, its club rules are known too."""
        self._ids = rule_ids(scenario)
        self._links: list[tuple[pygame.Rect, str]] = []

    def __iter__(self) -> Iterator[tuple[pygame.Rect, str]]:
        return iter(self._links)

    def add(self, area: pygame.Rect, rule: str | None) -> None:
        if rule:
            self._links.append((area.inflate(10, 4), rule))

    def add_cited(self, area: pygame.Rect, text: str) -> None:
        """A sentence leads to the rule that it cites."""
        self.add(area, next((word for word in _CITED.findall(text) if word in self._ids), None))

    def at(self, position: tuple[int, int]) -> str | None:
        return next((rule for area, rule in self._links if area.collidepoint(position)), None)

    @property
    def rules(self) -> list[str]:
        return [rule for _, rule in self._links]
