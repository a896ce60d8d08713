"""What a run of games adds up to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from firefight.engine.words import Side
from firefight.simulation.intervals import Estimate, mean, paired_difference, proportion, ratio
from firefight.simulation.match import Played

RESULTS: dict[str, Side | None] = {"us": Side.US, "ussr": Side.USSR, "draw": None}


class Summary(NamedTuple):
    games: Sequence[Played]
    wins: dict[str, int]
    shares: dict[str, Estimate]
    points: dict[Side, Estimate]
    losses: dict[Side, Estimate]
    turns: Estimate
    evasive_share: Estimate


class Difference(NamedTuple):
    """The results with a rule less those without, seed by seed. ``margin`` is US points less USSR points."""

    shares: dict[str, Estimate]
    margin: Estimate


class Report(NamedTuple):
    """With a ``rule``, ``summary`` is of the games with it on, and ``without`` of the same seeds with it off."""

    battle: str
    players: dict[Side, str]
    games_asked: int
    summary: Summary
    rule: str | None = None
    without: Summary | None = None

    @property
    def difference(self) -> Difference | None:
        return self.without and difference(self.summary.games, self.without.games)


def summarise(games: Sequence[Played]) -> Summary:
    """The figures for one game or more."""
    wins = {result: sum(game.winner is winner for game in games) for result, winner in RESULTS.items()}
    return Summary(
        games=games,
        wins=wins,
        shares={result: proportion(count, len(games)) for result, count in wins.items()},
        points={side: _not_negative(mean([game.points[side] for game in games])) for side in Side},
        losses={side: _not_negative(mean([game.losses[side] for game in games])) for side in Side},
        turns=_not_negative(mean([game.turns for game in games])),
        evasive_share=ratio([(game.evasive_moves, game.moves) for game in games]),
    )


def difference(on: Sequence[Played], off: Sequence[Played]) -> Difference:
    pairs = list(zip(on, off, strict=True))
    return Difference(
        shares={
            result: paired_difference([(one.winner is winner, other.winner is winner) for one, other in pairs])
            for result, winner in RESULTS.items()
        },
        margin=mean([_margin(one) - _margin(other) for one, other in pairs]),
    )


def _margin(game: Played) -> int:
    return game.points[Side.US] - game.points[Side.USSR]


def _not_negative(estimate: Estimate) -> Estimate:
    """A few games can give an interval that runs below nothing."""
    value, low, _ = estimate
    return estimate._replace(low=0) if low is not None and low < 0 <= value else estimate
