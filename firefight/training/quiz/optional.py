"""All that the quizzes know of the optional rules: their published numbers, and how to stage and read them."""

from msgspec import structs

from firefight.board import Hex
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.ammunition import AMMO, AmmunitionNumbers, Supply
from firefight.rules.base.odds import FireNumbers
from firefight.rules.bridge_layers import BridgeNumbers, LaidBridge
from firefight.rules.evasive import EvasiveManoeuvre, EvasiveNumbers
from firefight.rules.facing import Facing, FacingNumbers, aspect
from firefight.rules.initiative import InitiativeNumbers
from firefight.rules.night import FRESH_FLARES, NIGHT_VISION, NightNumbers
from firefight.rules.schema import Start, UnitPlan
from firefight.rules.target_lists import ListNumbers

AMMUNITION = AmmunitionNumbers()
BRIDGES = BridgeNumbers()
EVASIVE = EvasiveNumbers()
FACING = FacingNumbers()
FIRE = FireNumbers()
INITIATIVE = InitiativeNumbers()
LISTS = ListNumbers()
NIGHT = NightNumbers()


def start_with_flares(flares: tuple[Hex, ...]) -> Start:
    return FRESH_FLARES.set(Start(), flares)


def with_night_sights(unit: UnitPlan, sights: bool) -> UnitPlan:
    return NIGHT_VISION.set(unit, sights)


def with_turns_of_fire(unit: UnitPlan, turns: int | None) -> UnitPlan:
    return AMMO.set(unit, turns)


def without_ammunition_shown(unit: Unit) -> Unit:
    return structs.replace(unit, tags=tuple(tag for tag in unit.tags if not isinstance(tag, Supply)))


def bridge_is_laid(view: View) -> bool:
    return bool(view.all(LaidBridge))


def is_flank_shot(odds: Odds) -> bool:
    return any(term.rule == Facing.id and term.value == FACING.flank_shift for term in odds.shifts)


def is_at_an_evader(odds: Odds) -> bool:
    return any(term.rule == EvasiveManoeuvre.id for term in odds.shifts)


def aspect_in_words(view: View, odds: Odds) -> str:
    """A sentence on which of the target's sides the shot enters by, or nothing if it has no facing."""
    target = view.units[odds.target or ""]
    if not (target.facing and odds.origin):
        return ""
    sides = target.hex.sides_toward(odds.origin)
    shown = " and ".join(dict.fromkeys(aspect(view, target.facing, side) for side in sides))
    if any(target.hex.side(side) in view.board.defilade for side in sides):
        shown += ", across defilade"
    return f"{target.id} faces {target.facing}, and the shot enters by {'/'.join(sides)}: its {shown}."
