"""H3: an evasion wasted, and one that was wanted."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from msgspec import structs

from firefight.ai.situation import Situation
from firefight.coach import prospects as part
from firefight.coach.faults import CLEAR, Fault
from firefight.coach.manoeuvring import is_free_to_move
from firefight.coach.prospects import Prospects
from firefight.engine.units import Unit
from firefight.rules.base.turn import Pass
from firefight.rules.evasive import Evade, Evading

MOST_COMPARED = 10
NEGLIGIBLE = 0.05
LOST_SPEED = 0.5
"""What is counted of the ground lost, when there is nothing to set against it."""


def poor_evasions(situation: Situation, declared: tuple[str, ...], only: str | None = None) -> Iterator[Fault]:
    view = situation.view
    for unit in view.counters(situation.side):
        if only not in (None, unit.id) or unit.action or not Evade((unit.id,)).allowed(view):
            continue
        if not is_free_to_move(situation, unit):
            continue
        evades = unit.id in declared
        if not (evades or situation.threats.clear[:, situation.reach(unit).hexes].any()):
            continue
        loss, why = _weigh(situation, unit, evades)
        others = tuple(name for name in declared if name != unit.id) if evades else (*declared, unit.id)
        title = "An evasion wasted" if evades else "An evasion wanted"
        yield Fault(unit.id, Evade(others) if others else Pass(), loss, "H3", title, f"{why} (H3).")


def _weigh(situation: Situation, unit: Unit, evades: bool) -> tuple[float, str]:
    """How much better the other choice was, even if the unit went on to make its best move."""
    plain = Prospects(situation, unit)
    evasive = Prospects(situation, structs.replace(unit, tags=(*unit.tags, Evading())))
    chosen, other = (evasive, plain) if evades else (plain, evasive)
    unthreatened = -plain.values[[part.COVER, part.GAUNTLET]].sum(axis=0).min() < NEGLIGIBLE
    least, main = np.inf, part.GROUND
    for goal in plain.likely_goals():
        had, offered = chosen.towards(goal)[:, chosen.free], other.towards(goal)[:, other.advisable]
        best = np.argsort(-had.sum(axis=0), kind="stable")[:MOST_COMPARED]
        if unthreatened:
            margins = LOST_SPEED * (offered[:, offered.sum(axis=0).argmax()] - had[:, best[0]])[None, :, None]
        else:
            margins = np.array([plain.margins(offered, had[:, entry], alone=False) for entry in best])
        sums = margins.sum(axis=1)
        entry = int(sums.min(axis=0).argmax())
        if (loss := float(sums[:, entry].min())) < least:
            least, main = loss, int(margins[sums[:, entry].argmin(), :, entry].argmax())
        if least < CLEAR:
            break
    if not evades:
        return least, f"{unit.id} did not evade, though it was going to be fired on, and shots at an evader are poorer"
    if unthreatened:
        return least, f"{unit.id} gave up speed to evade, though no known enemy could fire on it"
    price = "its shot" if main in (part.FIELD, part.HALT) else "the speed that it needed"
    return least, f"{unit.id} evaded, which cost it {price} for less than that was worth"
