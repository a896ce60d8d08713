"""The boxes that choose a player, add one and rename one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from firefight.client.ui.commands import Command
from firefight.client.ui.dialog import Dialog, Prompt
from firefight.training.gradebook import Gradebook
from firefight.training.tries import LONGEST_NAME, name_key, tidy_name

if TYPE_CHECKING:
    from firefight.client.app import App


def player_box(
    app: App,
    book: Gradebook,
    title: str,
    text: str,
    chosen: str | None,
    then: Callable[[str | None], object],
    likely: str | None = None,
) -> Dialog:
    """Nobody, a new player, or one from the roster. The ``likely`` one comes first, and Enter takes them."""
    nobody = Command("Nobody", partial(then, None), "0", chosen=not (chosen or likely))
    new = Command("New player", lambda: app.push(name_prompt(app, book, then)), "n")
    known = [
        Command(name, partial(then, name), chosen=name == chosen) for name in book.results.roster if name != likely
    ]
    first = [Command(likely, partial(then, likely), "return", primary=True)] if likely else []
    return Dialog(app, title, text, [*first, nobody, new, *known])


def name_prompt(app: App, book: Gradebook, then: Callable[[str], object]) -> Prompt:
    accept = _taking_name(lambda name: then(book.enrol(name)))
    return Prompt(app, "New player", "Their results are kept under this name.", accept, longest=LONGEST_NAME)


def rename_prompt(app: App, book: Gradebook, player: str, then: Callable[[str], object]) -> Prompt:
    def rename(to: str) -> None:
        book.rename(player, to)
        then(to)

    def check(to: str) -> None:
        if (other := book.results.person(to)) and name_key(to) != name_key(player):
            text = f"{other.name} has a record already. If {player} is the same person, the two become one for good."
            app.push(Dialog(app, "Join two records?", text, [Command("Join them", partial(rename, to), "j")]))
        else:
            rename(to)

    text = "Their results go with them, also those that are merged later from another computer."
    return Prompt(app, f"Rename {player}", text, _taking_name(check), player, LONGEST_NAME, selected=True)


def _taking_name(then: Callable[[str], object]) -> Callable[[str], str | None]:
    def accept(text: str) -> str | None:
        try:
            name = tidy_name(text)
        except ValueError as error:
            return str(error)
        then(name)
        return None

    return accept
