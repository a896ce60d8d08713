"""Who has answered what, and what that says about what to teach next. Merging is a union, so it can be repeated."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from firefight.engine.frozen import Frozen
from firefight.training.asked import Asked
from firefight.training.syllabus import TAUGHT

LONGEST_NAME = 60
RUN_TO_MASTER = 3
_RECENT = 5

Moment = Annotated[datetime, Meta(tz=True)]


class Player(Frozen):
    name: str
    changed: Moment
    on_roster: bool = True


class Try(Frozen, omit_defaults=True):
    """One answer or one try at a drill. ``item`` is the question's or the drill's key."""

    id: str
    at: Moment
    player: str
    kind: Literal["quiz", "drill"]
    item: str
    rules: tuple[str, ...]
    right: bool
    helped: bool = False
    asked: str = ""
    """The id of its ``Asked``. The first release kept none."""

    given: str = ""
    why: str = ""
    """What was wrong with it."""

    orders: tuple[str, ...] = ()
    """Both sides' orders in a try at a drill."""

    choices: int = 2
    """How many answers a guesser had to choose from."""


class Mastery(StrEnum):
    UNTRIED = "untried"
    STRUGGLING = "struggling"
    LEARNING = "learning"
    MASTERED = "mastered"


class Score(NamedTuple):
    mastery: Mastery
    answers: int
    right_answers: int
    drill_tries: int
    drills_passed: int
    recent_misses: int

    @property
    def summary(self) -> str:
        tries = self.answers + self.drill_tries
        return f"{self.right_answers + self.drills_passed}/{tries}" if tries else ""


def tidy_name(name: str) -> str:
    """Raises ``ValueError`` if nothing is left of it."""
    printable = "".join(" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in name)
    if tidied := " ".join(unicodedata.normalize("NFC", printable).split())[:LONGEST_NAME].strip():
        return tidied
    raise ValueError("A player needs a name.")


def _key(name: str) -> str:
    """One player, however another laptop spaced or capitalised the name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


@dataclass
class Results:
    _players: dict[str, Player] = field(default_factory=dict)
    _tries: dict[str, dict[str, Try]] = field(default_factory=dict)
    asked: dict[str, Asked] = field(default_factory=dict)

    def add(self, players: Iterable[Player] = (), tries: Iterable[Try] = (), asked: Iterable[Asked] = ()) -> None:
        """What is already here is not counted again. The latest change to the roster stands."""
        self.asked |= {one.id: one for one in asked}
        for player in players:
            known = self._players.get(_key(player.name), player)
            self._players[_key(player.name)] = max(
                known, player, key=lambda one: (one.changed, one.on_roster, one.name)
            )
        for one in tries:
            self._players.setdefault(_key(one.player), Player(one.player, one.at))
            self._tries.setdefault(_key(one.player), {}).setdefault(one.id, one)

    def merge(self, other: Results) -> None:
        self.add(other.players, other.tries, other.asked.values())

    @property
    def players(self) -> list[Player]:
        """Those who have left the roster too."""
        return [self._players[key] for key in sorted(self._players)]

    @property
    def roster(self) -> list[str]:
        return [player.name for player in self.players if player.on_roster]

    @property
    def tries(self) -> list[Try]:
        return sorted((one for own in self._tries.values() for one in own.values()), key=lambda one: (one.at, one.id))

    @property
    def last_learner(self) -> str | None:
        """Who on the roster played a drill last, or else the first of it."""
        drilled = (self._players[_key(one.player)] for one in reversed(self.tries) if one.kind == "drill")
        return next((player.name for player in (*drilled, *self.players) if player.on_roster), None)

    def player(self, name: str) -> Player | None:
        return self._players.get(_key(name))

    def tries_of(self, player: str) -> list[Try]:
        return sorted(self._tries.get(_key(player), {}).values(), key=lambda one: one.at)

    def drills_passed(self, player: str) -> set[str]:
        """Their keys."""
        return {one.item for one in self.tries_of(player) if one.kind == "drill" and one.right}

    def score(self, player: str, rule: str) -> Score:
        tries = [one for one in self.tries_of(player) if rule in one.rules]
        answers, drills = ([one.right for one in tries if one.kind == kind] for kind in ("quiz", "drill"))
        misses = sum(not one.right for one in tries[-_RECENT:])
        return Score(_mastery(tries), len(answers), sum(answers), len(drills), sum(drills), misses)

    def table(self) -> dict[str, dict[str, Score]]:
        """The roster by the rules."""
        return {player: {rule: self.score(player, rule) for rule in TAUGHT} for player in self.roster}

    def weights(self, players: Sequence[str] = ()) -> dict[str, float]:
        """How often each rule should come up for these players, or the whole roster. An untried rule has 1."""
        room = players or self.roster
        return {
            rule: sum(_need(self.score(player, rule)) for player in room) / len(room) if room else 1 for rule in TAUGHT
        }

    def teach_next(self, players: Sequence[str] = ()) -> list[str]:
        """The rules that someone has yet to master: the most missed first, and otherwise in the course's order."""
        room, weights = players or self.roster, self.weights(players)
        open_rules = [
            rule for rule in TAUGHT if any(self.score(one, rule).mastery is not Mastery.MASTERED for one in room)
        ]
        return sorted(open_rules if room else TAUGHT, key=lambda rule: -weights[rule])


def _mastery(tries: Sequence[Try]) -> Mastery:
    """A run of different items right. A drill passed again, or with help, neither adds to the run nor breaks it."""
    if not tries:
        return Mastery.UNTRIED
    run: set[str] = set()
    for one in tries:
        if not one.right:
            run.clear()
        elif not one.helped:
            run.add(one.item)
    if len(run) >= RUN_TO_MASTER:
        return Mastery.MASTERED
    return Mastery.LEARNING if tries[-1].right else Mastery.STRUGGLING


def _need(score: Score) -> float:
    if score.mastery is Mastery.MASTERED:
        return 0.25
    return score.recent_misses + (2 if score.mastery is Mastery.STRUGGLING else 1)
