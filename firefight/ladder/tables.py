"""The standings and the games as rows, for a spreadsheet or a program."""

from __future__ import annotations

from firefight.engine.words import Side
from firefight.files.spreadsheets import spreadsheet
from firefight.ladder.standings import Result, Season, Standing

_GAME_KEYS = (
    *("game", "date", "battle", "us", "ussr", "winner", "ending"),
    *("us_points", "ussr_points", "us_change", "ussr_change", "not_rated"),
)


def game_row(result: Result) -> dict[str, str | int | None]:
    game = result.record
    cells = (
        *(game.id, result.when, game.battle),
        *(result.names[side] for side in Side),
        *(game.winner.value if game.winner else "draw", game.ending),
        *(game.points[side] for side in Side),
        *(result.changes.get(side) for side in Side),
        result.unrated or None,
    )
    return dict(zip(_GAME_KEYS, cells, strict=True))


def standings_csv(season: Season) -> bytes:
    return spreadsheet(Standing._fields, season.standings)


def games_csv(games: list[Result]) -> bytes:
    return spreadsheet(_GAME_KEYS, (game_row(game).values() for game in games))
