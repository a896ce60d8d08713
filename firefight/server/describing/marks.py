"""What the page can draw on the map. A colour is one of the names in its ``map.css``."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from firefight.board import Hex, Place
from firefight.engine.glyphs import Glyph

Json = dict[str, Any]


def sparse(**fields: object) -> Json:
    """Without what is empty or false, to keep an update small."""
    return {name: value for name, value in fields.items() if value}


def area(
    hexes: Iterable[Hex], colour: str, fill: float = 0, edge: Literal["solid", "dashed", "none"] = "solid"
) -> Json:
    return {"mark": "area", "hexes": sorted(hexes), "colour": colour, "fill": fill, "edge": edge}


def ring(place: Place, colour: str) -> Json:
    return {"mark": "ring", "place": place, "colour": colour}


def line(hexes: Sequence[Hex], colour: str, dashed: bool = False, arrow: bool = True) -> Json:
    return {"mark": "line", "hexes": hexes, "colour": colour, "dashed": dashed, "arrow": arrow}


def line_of_fire(origin: Hex, target: Hex, allowed: bool = True) -> Json:
    return line([origin, target], "ink" if allowed else "danger", dashed=not allowed, arrow=origin != target)


def chip(place: Place, text: str, colour: str = "ink", rise: float = 1, lean: int = 0, minor: bool = False) -> Json:
    """With a ``rise`` of 1 it stands just above a counter there, and with -1 just below, if there is room.

    With a ``lean`` of 1 it runs from there to the right, and with -1 to the left. A ``minor`` one lies under counters.
    """
    placing = {"rise": rise, "lean": lean, **sparse(minor=minor)}
    return {"mark": "chip", "place": place, "text": text, "colour": colour, **placing}


def figures(by_hex: Mapping[Hex, str]) -> Json:
    return {"mark": "figures", "figures": by_hex}


def halo(units: Iterable[str], colour: str) -> Json:
    return {"mark": "halo", "units": list(units), "colour": colour}


def ghost(counter: Json) -> Json:
    return {"mark": "ghost", "counter": counter}


def glyph(shown: Glyph, colour: str = "") -> Json:
    """A preview gives its own ``colour``."""
    own = (shown.side or "ink") if shown.tint == "plain" else shown.tint
    # A flare's light is drawn with all other light.
    hexes = () if shown.symbol == "flare" else sorted(shown.area)
    extras = sparse(letters=shown.letters, pips=shown.pips, caption=shown.caption, minor=shown.minor, area=hexes)
    extras |= sparse(side=shown.side)
    extras |= sparse(emblem="".join("M" + "L".join(f"{x} {y}" for x, y in shape) + "Z" for shape in shown.emblem))
    return {"mark": "glyph", "place": shown.place, "symbol": shown.symbol, "colour": colour or own, **extras}
