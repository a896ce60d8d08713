"""Who has answered what, and what that says about what to teach next. Merging is a union, so it can be repeated."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from firefight.training.mastery import GOAL, Mastery, progress_of
from firefight.training.syllabus import STANDARD, Syllabus
from firefight.training.tries import LONGEST_NAME, Asked, Player, Renaming, Try, name_key, rule_key


class Score(NamedTuple):
    mastery: Mastery
    answers: int
    right_answers: int
    drill_tries: int
    drills_passed: int
    drills_unaided: int
    points: int
    recent_misses: int

    @property
    def summary(self) -> str:
        tries = self.answers + self.drill_tries
        return f"{self.right_answers + self.drills_unaided}/{tries}" if tries else ""

    @property
    def standing(self) -> str:
        if self.mastery in (Mastery.UNTRIED, Mastery.MASTERED):
            return self.mastery
        return f"{'due for review' if self.mastery is Mastery.FADED else self.mastery}, {self.points} points of {GOAL}"


class Person(NamedTuple):
    """All the players that now go by one name."""

    name: str
    entries: list[Player]
    """The latest last."""

    tries: list[Try]

    @property
    def on_roster(self) -> bool:
        return self.entries[-1].on_roster


@dataclass
class Results:
    syllabus: Syllabus = field(default_factory=lambda: STANDARD, compare=False)
    """Whose rules make the table's columns."""

    asked: dict[str, Asked] = field(default_factory=dict)
    deleted: set[str] = field(default_factory=set)
    """The ids of tries, kept so that a merge does not bring them back."""

    _players: dict[str, Player] = field(default_factory=dict)
    _renamings: dict[str, Renaming] = field(default_factory=dict)
    _tries: dict[str, Try] = field(default_factory=dict)
    _people: dict[str, Person] | None = field(default=None, compare=False)

    def add(
        self,
        players: Iterable[Player] = (),
        tries: Iterable[Try] = (),
        asked: Iterable[Asked] = (),
        renamings: Iterable[Renaming] = (),
        deleted: Iterable[str] = (),
    ) -> None:
        """What is already here is not counted again. The latest change to the roster or to a name stands."""
        self._people = None
        self.asked |= {one.id: one for one in asked}
        for player in players:
            key = name_key(player.name)
            self._players[key] = max(self._players.get(key, player), player, key=_lateness)
        for renaming in renamings:
            key = name_key(renaming.player)
            self._renamings[key] = max(self._renamings.get(key, renaming), renaming, key=lambda one: (one.at, one.to))
        for one in tries:
            if name_key(one.player) not in self._players:
                self._players[name_key(one.player)] = Player(one.player, one.at)
            if one.id not in self.deleted:
                self._tries.setdefault(one.id, one)
        for gone in deleted:
            self.deleted.add(gone)
            self._tries.pop(gone, None)

    def merge(self, other: Results) -> None:
        self.add(other.players, other.tries, other.asked.values(), other.renamings, other.deleted)

    @property
    def players(self) -> list[Player]:
        """Those who have left the roster too."""
        return [self._players[key] for key in sorted(self._players)]

    @property
    def renamings(self) -> list[Renaming]:
        return [self._renamings[key] for key in sorted(self._renamings)]

    @property
    def tries(self) -> list[Try]:
        return sorted(self._tries.values(), key=lambda one: (one.at, one.id))

    @property
    def people(self) -> dict[str, Person]:
        """By the keys of their names, in that order."""
        if self._people is None:
            entries: dict[str, list[Player]] = {}
            for player in sorted(self._players.values(), key=_lateness):
                entries.setdefault(name_key(self.name_now(player.name)), []).append(player)
            self._people = {
                key: Person(self.name_now(own[-1].name), own, [])
                for key, own in sorted(entries.items(), key=lambda pair: _as_listed(pair[0]))
            }
            whose = {name_key(entry.name): person for person in self._people.values() for entry in person.entries}
            for one in self.tries:
                whose[name_key(one.player)].tries.append(one)
        return self._people

    def name_now(self, first_name: str) -> str:
        """What the player who was entered under that name is called now."""
        renaming = self._renamings.get(name_key(first_name))
        return renaming.to if renaming else first_name

    @property
    def roster(self) -> list[str]:
        return [person.name for person in self.people.values() if person.on_roster]

    def person(self, name: str) -> Person | None:
        return self.people.get(name_key(name))

    def key_of(self, rule: str) -> str:
        ruleset = self.syllabus.ruleset
        return rule_key(rule, ruleset.club_rules if ruleset else ())

    def tries_of(self, player: str, rule: str | None = None) -> list[Try]:
        """The earliest first."""
        tries = person.tries if (person := self.person(player)) else []
        key = rule and self.key_of(rule)
        return [one for one in tries if key is None or key in one.rules]

    def drills_passed(self, player: str) -> set[str]:
        """Their keys, whether with help or without."""
        return {one.item for one in self.tries_of(player) if one.kind == "drill" and one.right}

    def score(self, player: str, rule: str, now: datetime | None = None) -> Score:
        tries = self.tries_of(player, rule)
        progress = progress_of(tries, now or datetime.now(UTC))
        answers, drills = ([one.right for one in tries if one.kind == kind] for kind in ("quiz", "drill"))
        unaided = sum(one.is_unaided_pass for one in tries if one.kind == "drill")
        return Score(
            progress.mastery,
            len(answers),
            sum(answers),
            len(drills),
            sum(drills),
            unaided,
            progress.points,
            progress.recent_misses,
        )

    def table(self) -> dict[str, dict[str, Score]]:
        """The roster by the rules."""
        return {player: {rule: self.score(player, rule) for rule in self.syllabus.taught} for player in self.roster}

    def taught(self) -> list[str]:
        """The rules that anyone on the roster has tried."""
        met = {key for player in self.roster for one in self.tries_of(player) for key in one.rules}
        return [rule for rule in self.syllabus.taught if self.key_of(rule) in met]

    def weights(self, players: Sequence[str] = ()) -> dict[str, float]:
        """How often each rule should come up for these players, or the whole roster. An untried rule has 1."""
        room = players or self.roster
        return {
            rule: sum(_need(self.score(player, rule)) for player in room) / len(room) if room else 1
            for rule in self.syllabus.taught
        }

    def teach_next(self, players: Sequence[str] = ()) -> list[str]:
        """The rules that someone has yet to master or review: the most missed first, or else in the course's order."""
        room, weights = players or self.roster, self.weights(players)
        open_rules = [
            rule
            for rule in weights
            if not room or any(self.score(one, rule).mastery is not Mastery.MASTERED for one in room)
        ]
        return sorted(open_rules, key=lambda rule: -weights[rule])


def _as_listed(key: str) -> tuple[str, str]:
    """Player 2 before Player 10, and É among the Es."""
    return re.sub(r"\d+", lambda number: number[0].zfill(LONGEST_NAME), unicodedata.normalize("NFD", key)), key


def _lateness(player: Player) -> tuple[datetime, bool, str]:
    return player.changed, player.on_roster, player.name


def _need(score: Score) -> float:
    if score.mastery is Mastery.MASTERED:
        return 0.25
    return score.recent_misses + (2 if score.mastery in (Mastery.STRUGGLING, Mastery.FADED) else 1)
