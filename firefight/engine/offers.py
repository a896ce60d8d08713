"""How an order and a question put themselves to a player, as plain data that any front end can lay out."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from firefight.board import Hex
from firefight.engine.cards import Card
from firefight.engine.glyphs import Glyph, Tint

if TYPE_CHECKING:
    from firefight.engine.shots import Odds

Pick = Literal["nothing", "unit", "units", "hex", "hexside", "place", "direction"]
"""What the player points out. A ``place`` is a hex or a hexside, and a ``direction`` is left to the move tool."""


class Offer(NamedTuple):
    """A button. Most orders declare the first four fields, and ``Order.offers`` fills in what may be picked."""

    label: str
    key: str
    pick: Pick = "nothing"
    hint: str = ""
    """Shown while the player picks."""

    choices: tuple[str, ...] = ()
    """The units or places that are marked."""

    area: tuple[Hex, ...] = ()
    """Shaded ground, for a pick that is free within it."""

    card: Card | None = None
    """What the order does, whatever is picked."""

    refusal: str = ""
    """Why it cannot be given now."""

    aside: str = ""
    """A hint in place of the usual one, while the button is not pressed."""

    across: str = ""
    """For a ``hexside`` of the unit's hex: what follows "Click" in the hint that the hex beyond will do."""

    shortcut: Hex | None = None
    """The button gives no order of its own, and stands for a click on this hex."""

    confirm: str = "Confirm"
    """For ``units``: the button that ends the picking."""

    badge: str = "CHOSEN"
    """For ``units``: the word under each that is picked."""

    subject: str | None = None
    """The unit that it is for, where that cannot be selected, such as a reinforcement."""

    routine: bool = False
    """It comes every turn, so the last units picked are offered again, and the player may stop being asked."""


class Sketch(NamedTuple):
    """What an order would do, shown before it is given."""

    card: Card | None = None
    odds: tuple[Odds, ...] = ()
    """Attacks, which get a card and a figure on the map."""

    glyphs: tuple[Glyph, ...] = ()
    hexes: tuple[Hex, ...] = ()
    """The ground that it covers, in ``tint``."""

    tint: Tint = "warning"
    chances: Mapping[Hex, float] = {}
    """The chance of covering each hex, where that is uncertain."""

    origin: Hex | None = None
    """Where a line to the picked hex starts."""

    caption: str = ""
    """A word or a figure, at what is picked."""


class Wording(NamedTuple):
    """A question's own words. ``status`` follows the side's name."""

    status: str
    hint: str = ""
    decline: str | None = None
    """The label of the one button that passes, or empty for no button. With None the tool has its usual ones."""

    card: Card | None = None
    odds: Odds | None = None
    """The attack that waits on the answer."""

    focus: Hex | None = None
    unit: str | None = None
    """The only unit that may answer."""

    delegate: str = ""
    """The label of a button that has the computer answer this question and those like it that follow at once."""
