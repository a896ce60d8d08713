"""A scenario as a printed set: a key, the map, counters, a player's aid and each side's secret orders."""

from collections.abc import Iterator

from msgspec import structs

from firefight.engine import depiction
from firefight.engine.scenario import Scenario, SetUpPlan
from firefight.engine.variants import laid_out
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Side
from firefight.game.opening import opening_state
from firefight.reports.drawing.pdf import Page, pdf_of
from firefight.reports.map.lattice import Lattice
from firefight.reports.printed.aid import aid
from firefight.reports.printed.aid_rules import guest_aid
from firefight.reports.printed.counter_sheet import counter_sheets
from firefight.reports.printed.cover import cover
from firefight.reports.printed.map_sheets import map_sheets
from firefight.reports.printed.orders import orders, when_drawn
from firefight.reports.printed.paper import PAPERS, Paper
from firefight.reports.printed.tiling import tiling_for
from firefight.rules.base.conditions import set_ups_in_words
from firefight.rules.schema import Force


def tabletop_pdf(scenario: Scenario, paper: str, audience: Audience = Audience.UMPIRE) -> bytes:
    """``paper`` is ``a4`` or ``letter``. A side whose secrets the audience may not know has no counters or orders."""
    if paper not in PAPERS:
        raise ValueError(f"'{paper}' is not a paper size; choose from {', '.join(PAPERS)}")
    return pdf_of(_pages(scenario, PAPERS[paper], audience), scenario.name)


def _pages(scenario: Scenario, paper: Paper, audience: Audience) -> Iterator[Page]:
    opening, varied = opening_state(scenario), set_ups_in_words(scenario)
    whole = scenario
    trusted = [side for side in Side if Witness(opening, audience).trusted_by(side)]
    for side in set(Side) - set(trusted):
        force = scenario.force(side)
        zone = force.setup and SetUpPlan(zone=force.setup.zone)
        scenario = structs.replace(scenario, **{side.value: Force(force.name, setup=zone)})
    lattice = Lattice(opening.board)
    glyphs = [*depiction.features(opening), *depiction.planned(scenario.start)]
    tiling = tiling_for(lattice.frame, paper)
    yield from cover(scenario, lattice, glyphs, tiling, paper, varied)
    yield from map_sheets(scenario, lattice, glyphs, tiling)
    yield from counter_sheets(scenario, paper)
    yield aid(scenario, paper)
    yield from guest_aid(scenario, paper)
    for side in trusted:
        force = scenario.force(side)
        for number in range(len(force.variants) + 1):
            state = opening_state(laid_out(whole, {side: number}))
            yield from orders(laid_out(scenario, {side: number}), state, side, paper, when_drawn(force, number))
