"""G4: what a handful of dice is worth."""

from firefight.engine.pools import Pool
from firefight.engine.units import Unit
from firefight.rules.guest.firefights.teams import Figures, Pinned
from firefight.rules.guest.firefights.working import OPTIMUM_RANGES, optimum_range
from firefight.rules.guest.quality import Troops

STAYS_DOWN = 0.75
"""The share of a figure that a casualty costs, since some are back after first aid."""

PINNING = 0.08
FIGHTING_TAGS = (Troops, Figures, Pinned)


def pool_harm(pool: Pool) -> float:
    """The share of its worth that the target loses on average."""
    *partial, wiped_out = pool.prospect.casualties
    fallen = sum(number * chance for number, chance in enumerate(partial))
    return wiped_out + STAYS_DOWN * fallen / pool.figures + PINNING * pool.prospect.pinned


def optimum_ranges(unit: Unit) -> list[int]:
    return [optimum_range(unit, weapon) for weapon in unit.type.weapons if weapon in OPTIMUM_RANGES]
