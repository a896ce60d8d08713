"""Entering a new game for the ladder, and whether it will be rated."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

from firefight.engine.words import Side
from firefight.files.saves import Save, Ticket

if TYPE_CHECKING:
    from firefight.training.results import Person, Results


def enter(save: Save, members: Mapping[Side, str]) -> None:
    """``members`` are entries on the roster, which outlast a renaming. With none the game stays off the ladder."""
    from firefight.training.gradebook import Gradebook  # Slow to import, and a casual game does not need it.

    if people := {side: entry for side, entry in members.items() if side not in save.computers}:
        results = Gradebook().results
        save.players |= {side: results.name_now(entry) for side, entry in people.items()}
        save.ladder = Ticket(secrets.token_hex(8), people, computer=bool(save.computers))


def why_unrated(members: Collection[Side], computer: bool, staging: bool) -> str:
    """Empty if the game is rated."""
    if computer:
        return "the computer played"
    if len(members) < len(Side):
        return "only one side has a player from the roster"
    return "staging by hand was allowed" if staging else ""


def is_rated(save: Save) -> bool:
    ticket = save.ladder
    return ticket is not None and not why_unrated(ticket.players, ticket.computer, save.game.scenario.options.staging)


def player_of(save: Save, side: Side, results: Results) -> Person | None:
    """Whoever on the roster played that side. A game that is off the ladder goes by the name in it."""
    if save.ladder:
        entry = save.ladder.players.get(side)
        person = results.person(results.name_now(entry)) if entry else None
    else:
        person = results.person(save.players.get(side, ""))
    return person if person and person.on_roster else None
