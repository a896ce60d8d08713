"""Where each bridge layer should work."""

from typing import NamedTuple

from firefight.ai.contacts import Contact
from firefight.ai.ground import Ground, field_of_view
from firefight.ai.marches import Marches
from firefight.ai.worth import can_bridge
from firefight.board import Hex, Hexside
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.sight import sight_lines
from firefight.rules.bridge_layers import Laying, bridges

WORTHWHILE_SAVING = 15
"""In movement points: about the three turns that the work takes."""

WATCHED_BANK = 14
WATCHED_LANDING = 2


class Site(NamedTuple):
    bank: Hex
    hexside: Hexside


def choose_sites(
    view: View, side: Side, marches: Marches, goals: tuple[Hex, ...], contacts: list[Contact], before: dict[str, Site]
) -> dict[str, Site]:
    """Close by, on the way to the goals, and out of the enemy's sight. ``marches`` knows only bridges that stand."""
    layers = [unit for unit in view.counters(side) if can_bridge(view, unit)]
    sites = {unit.id: Site(unit.hex, laying.hexside) for unit in layers if (laying := unit.tag(Laying))}
    if not goals or len(sites) == len(layers):
        return sites
    index, onward = Ground.of(view.board).index, marches.to(goals, on_foot=False)
    watchers = [
        (field_of_view(sight_lines(view), unit.hex), belief) for unit, belief, _ in contacts if not unit.on_foot
    ]
    unbridged = [hexside for hexside in sorted(view.board.rivers - set(bridges(view))) if hexside in view.board]

    def watched(hex: Hex) -> float:
        return min(1.5, sum(belief for field, belief in watchers if field[index[hex]]))

    for layer in (layer for layer in layers if layer.id not in sites):
        there, taken = marches.to((layer.hex,), on_foot=False), {site.hexside for site in sites.values()}
        drawbacks = {}
        for site in (Site(bank, hexside) for hexside in unbridged if hexside not in taken for bank in hexside.hexes):
            landing = site.hexside.across_from(site.bank)
            journey = there[index[site.bank]] + onward[index[landing]]
            if journey + WORTHWHILE_SAVING < onward[index[layer.hex]]:
                exposure = WATCHED_BANK * watched(site.bank) + WATCHED_LANDING * watched(landing)
                drawbacks[site] = (
                    journey + 0.5 * there[index[site.bank]] + exposure - 6 * (before.get(layer.id) == site)
                )
        if drawbacks:
            sites[layer.id] = min(drawbacks, key=drawbacks.__getitem__)
    return sites
