"""What a ladder's records come to. It depends only on which records there are, and not on how they came together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from openskill.models import BradleyTerryPart, BradleyTerryPartRating

from firefight.engine.words import Side
from firefight.ladder.entering import why_unrated
from firefight.ladder.records import Played, Record, Strike
from firefight.training.results import Results
from firefight.training.tries import name_key

# The library's "full" models average the changes of tied players, which would cancel a draw between two.
_MODEL = BradleyTerryPart(limit_sigma=True)
_RANKS: dict[Side | None, list[float]] = {Side.US: [1, 2], Side.USSR: [2, 1], None: [1, 1]}


class Standing(NamedTuple):
    place: int
    player: str
    rating: int
    played: int
    won: int
    drawn: int
    lost: int


@dataclass
class Result:
    """A game, with its players as they are called now."""

    record: Played
    names: dict[Side, str]
    strikes: int
    unrated: str = ""
    """Why it does not count, if it does not."""

    changes: dict[Side, int] = field(default_factory=dict)
    """To the players' ratings."""

    @property
    def is_struck(self) -> bool:
        return self.strikes % 2 == 1

    @property
    def when(self) -> str:
        return f"{self.record.at.astimezone():%Y-%m-%d %H:%M}"

    @property
    def verdict(self) -> str:
        game = self.record
        verdict = f"{game.winner.label} won" if game.winner else "Drawn"
        if game.ending != "points":
            return f"{verdict} by {game.ending}"
        return f"{verdict}, {game.points[Side.US]} : {game.points[Side.USSR]}"

    @property
    def effect(self) -> str:
        if self.unrated:
            return f"Not rated: {self.unrated}"
        return ", ".join(f"{self.names[side]} {self.changes[side]:+}" for side in Side)

    @property
    def summary(self) -> str:
        players = " v ".join(f"{self.names[side]} ({side.label})" for side in Side)
        return f"{self.record.battle}, {players}. {self.verdict}. {self.effect}."

    def has(self, player: str) -> bool:
        return any(name_key(self.names[side]) == name_key(player) for side in self.record.members)


class Season(NamedTuple):
    standings: list[Standing]
    games: list[Result]
    """The newest first."""


def season_of(records: Iterable[Record], roster: Results) -> Season:
    results = _results(list(records), roster)
    ratings: dict[str, BradleyTerryPartRating] = {}
    tallies: dict[str, Counter[str]] = {}
    for result in results:
        if result.unrated:
            continue
        names, winner = [result.names[side] for side in Side], result.record.winner
        before = [ratings.get(name) or _MODEL.rating() for name in names]
        after = _MODEL.rate([[rating] for rating in before], ranks=_RANKS[winner])
        for side, name, old, (new,) in zip(Side, names, before, after, strict=True):
            ratings[name], result.changes[side] = new, _shown(new) - _shown(old)
            tallies.setdefault(name, Counter())["won" if winner is side else "lost" if winner else "drawn"] += 1
    # One who has left the roster leaves the table, and their games still count for their opponents.
    gone = {person.name for person in roster.people.values() if not person.on_roster}
    shown = {name: _shown(rating) for name, rating in ratings.items() if name not in gone}
    standings: list[Standing] = []
    for number, name in enumerate(sorted(shown, key=lambda name: (-shown[name], name_key(name))), 1):
        place = standings[-1].place if standings and standings[-1].rating == shown[name] else number
        tally = tallies[name]
        standings.append(Standing(place, name, shown[name], tally.total(), tally["won"], tally["drawn"], tally["lost"]))
    return Season(standings, results[::-1])


def _shown(rating: BradleyTerryPartRating) -> int:
    """The library's cautious estimate, on a scale that starts at 1000."""
    return round(rating.ordinal(alpha=20, target=1000))


def _results(records: list[Record], roster: Results) -> list[Result]:
    """In the order in which they are rated."""
    strikes: Counter[str] = Counter()
    games: dict[str, Played] = {}
    spellings = {key: person.name for key, person in roster.people.items()}
    for strike in (record for record in records if isinstance(record, Strike)):
        strikes[strike.game] = max(strikes[strike.game], strike.number)
    # Two computers may each have recorded one game.
    recorded = (record for record in records if isinstance(record, Played))
    for game in sorted(recorded, key=lambda one: (one.order, one.id, one.at)):
        games.setdefault(game.id, game)

    def name_of(game: Played, side: Side) -> str:
        if side not in game.members:
            return game.names.get(side) or side.label
        name = roster.name_now(game.members[side])
        return spellings.setdefault(name_key(name), name)

    results, ended = [], set()
    for game in games.values():
        result = Result(game, {side: name_of(game, side) for side in Side}, strikes[game.id])
        if result.is_struck:
            result.unrated = "struck out"
        elif game.ticket in ended:
            result.unrated = "a copy of this game ended earlier"
        else:
            ended.add(game.ticket)
            result.unrated = why_unrated(game.members, game.computer, game.staging)
        if not result.unrated and result.names[Side.US] == result.names[Side.USSR]:
            result.unrated = "one player had both sides"
        results.append(result)
    return results
