"""The records that a ladder holds. None is ever changed, so two ladders merge by taking the records of both."""

from __future__ import annotations

from datetime import UTC, datetime
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, json

from firefight.engine.frozen import Frozen
from firefight.engine.words import Side
from firefight.files.saves import Save
from firefight.training.tries import Moment, Player, Renaming


class Played(Frozen, forbid_unknown_fields=True):
    """A finished game."""

    id: str
    ticket: str
    """Copies of a save share it, however each of them ends."""

    at: Moment
    """By the clock of the computer that recorded it."""

    order: int
    """Games are rated in this order. It follows the clock, but is always past every game that was already known."""

    battle: str
    members: dict[Side, str]
    """Entries on the roster."""

    names: dict[Side, str]
    """As in the save, for a side that has no member."""

    winner: Side | None
    points: dict[Side, int]
    ending: str
    computer: bool
    staging: bool


class Strike(Frozen, forbid_unknown_fields=True):
    """A game is struck out by its first, third or fifth, and restored by those between. No clock is needed."""

    game: str
    number: Annotated[int, Meta(ge=1)]


Record = Played | Strike | Player | Renaming
KINDS: dict[str, type[Record]] = {"game": Played, "strike": Strike, "player": Player, "renaming": Renaming}
"""By their names in the file."""


def game_id(save: Save) -> str:
    """The same for any copy of a finished save. It begins with a letter, so that no spreadsheet reads a number."""
    orders = [entry.order for entry in save.game.entries]
    return f"g{sha256(json.encode([save.ladder, orders], order='sorted')).hexdigest()[:12]}"


def played(save: Save, after: int) -> Played:
    """``after`` is the highest ``order`` so far."""
    ticket, outcome, scenario, now = save.ladder, save.game.outcome, save.game.scenario, datetime.now(UTC)
    assert ticket and outcome
    return Played(
        game_id(save),
        ticket.id,
        now,
        max(int(now.timestamp() * 1000), after + 1),
        scenario.name,
        ticket.players,
        {side: name for side, name in save.players.items() if side not in ticket.players},
        outcome.winner,
        outcome.points,
        outcome.by.replace("_", " "),
        ticket.computer,
        scenario.options.staging,
    )
