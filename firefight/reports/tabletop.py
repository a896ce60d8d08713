"""A scenario as a printed set: a key, the map, counters, a player's aid and each side's secret orders."""

from collections.abc import Iterator

from firefight.engine.scenario import Scenario
from firefight.engine.words import Side
from firefight.game.opening import opening_state
from firefight.reports.drawing.pdf import Page, pdf_of
from firefight.reports.map.lattice import Lattice
from firefight.reports.printed.aid import aid
from firefight.reports.printed.counter_sheet import counter_sheets
from firefight.reports.printed.cover import cover
from firefight.reports.printed.guests import guest_aid
from firefight.reports.printed.map_sheets import map_sheets
from firefight.reports.printed.orders import orders
from firefight.reports.printed.paper import PAPERS, Paper
from firefight.reports.printed.tiling import tiling_for


def tabletop_pdf(scenario: Scenario, paper: str) -> bytes:
    """``paper`` is ``a4`` or ``letter``."""
    if paper not in PAPERS:
        raise ValueError(f"'{paper}' is not a paper size; choose from {', '.join(PAPERS)}")
    return pdf_of(_pages(scenario, PAPERS[paper]), scenario.name)


def _pages(scenario: Scenario, paper: Paper) -> Iterator[Page]:
    opening = opening_state(scenario)
    lattice = Lattice(opening.board)
    tiling = tiling_for(lattice.frame, paper)
    yield from cover(scenario, lattice, tiling, paper)
    yield from map_sheets(scenario, lattice, tiling)
    yield from counter_sheets(scenario, paper)
    yield aid(scenario, paper)
    yield from guest_aid(scenario, paper)
    for side in Side:
        yield from orders(scenario, opening, side, paper)
