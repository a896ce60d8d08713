"""What a run of games adds up to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from firefight.engine.words import Side
from firefight.simulation.comparison import Comparison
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
    losses: dict[Side, Estimate]
    turns: Estimate


class InPlay(NamedTuple):
    """How often a change mattered. The means are of orders in a game."""

    pairs: int
    """The seeds on which either of the others is above nothing."""

    swayed: Estimate
    """In the games with it: the orders whose working or outcome would have been different without it."""

    barred: Estimate
    """In the games without it: the orders that it would have refused."""


class Report(NamedTuple):
    """With a ``comparison``, ``summary`` is of the games with the change, and ``without`` of the same seeds without."""

    battle: str
    players: dict[Side, str]
    games_asked: int
    summary: Summary
    comparison: Comparison | None = None
    without: Summary | None = None

    @property
    def difference(self) -> Difference | None:
        return self.without and difference(self.summary.games, self.without.games)

    @property
    def in_play(self) -> InPlay | None:
        return self.without and in_play(self.summary.games, self.without.games)


def report_on(
    battle: str, us: str, ussr: str, games_asked: int, played: Sequence[Played], comparison: Comparison | None = None
) -> Report | None:
    """From the games so far, in the order of their matches. There is none before the first game, or the first pair."""
    players = {Side.US: us, Side.USSR: ussr}
    if comparison is None:
        return Report(battle, players, games_asked, summarise(played)) if played else None
    off = played[1::2]
    on = played[::2][: len(off)]
    return Report(battle, players, games_asked, summarise(on), comparison, summarise(off)) if off else None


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
        losses={side: mean([one.losses[side] - other.losses[side] for one, other in pairs]) for side in Side},
        turns=mean([one.turns - other.turns for one, other in pairs]),
    )


def in_play(on: Sequence[Played], off: Sequence[Played]) -> InPlay:
    return InPlay(
        pairs=sum(bool(one.swayed_orders or other.barred_orders) for one, other in zip(on, off, strict=True)),
        swayed=_not_negative(mean([game.swayed_orders for game in on])),
        barred=_not_negative(mean([game.barred_orders for game in off])),
    )


def _margin(game: Played) -> int:
    return game.points[Side.US] - game.points[Side.USSR]


def _not_negative(estimate: Estimate) -> Estimate:
    """A few games can give an interval that runs below nothing."""
    value, low, _ = estimate
    return estimate._replace(low=0) if low is not None and low < 0 <= value else estimate
