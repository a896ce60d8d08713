"""H2: where each bridge layer should work."""

from firefight.ai.adviser import Adviser, Site
from firefight.ai.marches import SWIM, Gait, Marches
from firefight.ai.situation import Situation
from firefight.board import Hex, Hexside
from firefight.engine.tables import UnitClass
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.base.mines import Minefield
from firefight.rules.bridge_layers import BridgeLayers, BridgeUsed, LaidBridge, Lay, Laying, bridges

A_BRIDGE = 8.0
WORTHWHILE_SAVING = 15
"""In movement points: about the three turns that the work takes."""

WATCHED_BANK = 14
WATCHED_LANDING = 2
CHANGE_OF_PLAN = 6


class Bridging(Adviser):
    rules = (BridgeLayers,)

    def bridging_order(self, unit: Unit, hexside: Hexside) -> Lay:
        return Lay(unit.id, hexside)

    def extra_worth(self, view: View, unit: Unit) -> float:
        return A_BRIDGE if _can_bridge(view, unit) and not view.all(LaidBridge) else 0

    def stays_put(self, view: View, unit: Unit) -> bool:
        return bool(unit.tag(Laying))

    def sites(self, situation: Situation, goals: tuple[Hex, ...]) -> dict[str, Site]:
        layers = [unit for unit in situation.view.counters(situation.side) if _can_bridge(situation.view, unit)]
        sites = {unit.id: Site(unit.hex, work.hexside, work.due) for unit in layers if (work := unit.tag(Laying))}
        idle = [layer for layer in layers if goals and layer.id not in sites]
        # Each objective may lie behind rivers of its own. An exit's hexes are one goal.
        exits = tuple(hex for hex in goals if hex not in situation.stakes)
        each = [*((hex,) for hex in situation.stakes if hex in goals), *([exits] if exits else [])]
        # Rivers with no bridge come first, and then those whose bridges are mined.
        rounds = [situation.marches, *([situation.breaching.marches] if situation.view.all(Minefield) else [])]
        while idle and rounds and situation.skill.teamwork:
            rounds[0].update(situation.view, [site.hexside for site in sites.values()])
            needed = [
                (*found, layer.id)
                for layer in idle
                for goal in each
                if (found := _best_site(situation, rounds[0], layer, goal, sites, SWIM / 2))
            ]
            if not needed:
                rounds.pop(0)
                continue
            _, site, name = min(needed, key=lambda need: need[0])
            sites[name], idle = site, [layer for layer in idle if layer.id != name]
        # Only a layer that no river needs makes a short cut, or a second bridge in case the first is never finished.
        for layer in idle:
            if found := _best_site(situation, situation.present_marches, layer, goals, sites, WORTHWHILE_SAVING):
                sites[layer.id] = found[1]
        return sites


def _can_bridge(view: View, unit: Unit) -> bool:
    able = not (unit.firepower_kill or unit.mobility_kill or unit.tag(BridgeUsed))
    return unit.type.kind is UnitClass.BRIDGE_LAYER and bool(view.board.rivers) and able


def _best_site(
    situation: Situation, marches: Marches, layer: Unit, goals: tuple[Hex, ...], sites: dict[str, Site], saving: float
) -> tuple[float, Site] | None:
    """The site that is close by, on the way to the goals, and out of the sight of the enemy's vehicles.

    It must save so many movement points, and comes after its drawbacks, which are in the same measure.
    """
    taken = {site.hexside for site in sites.values()}
    view, threats, index = situation.view, situation.threats, situation.ground.index
    onward, there = (marches.to(hexes, Gait.of(layer)) for hexes in (goals, (layer.hex,)))
    vehicles = (threats.ahead == 0) & ~threats.on_foot
    watched = (threats.belief[vehicles] @ threats.clear[vehicles]).clip(max=1.5)
    unbridged = [hexside for hexside in sorted(view.board.rivers - taken - set(bridges(view))) if hexside in view.board]
    drawbacks = {}
    for site in (Site(bank, hexside) for hexside in unbridged for bank in hexside.hexes):
        bank, landing = index[site.bank], index[site.hexside.across_from(site.bank)]
        journey = there[bank] + onward[landing]
        if there[bank] < SWIM and journey + saving < onward[index[layer.hex]]:
            exposure = WATCHED_BANK * watched[bank] + WATCHED_LANDING * watched[landing]
            drawbacks[site] = journey + 0.5 * there[bank] + exposure
            if situation.sites.get(layer.id) == site:
                drawbacks[site] -= CHANGE_OF_PLAN
    return min(
        ((float(drawback), site) for site, drawback in drawbacks.items()), key=lambda pair: pair[0], default=None
    )
