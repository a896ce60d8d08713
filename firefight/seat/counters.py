"""What a counter shows: a side view for a vehicle or a map symbol for foot, and the words for its state."""

from firefight.engine.tables import Tables, UnitClass
from firefight.engine.units import Action, Remark, Unit

Shape = tuple[tuple[float, float], ...]

# On a grid 100 wide and 50 high.
_TRACKS: Shape = ((10, 35), (90, 35), (82, 49), (18, 49))
SOLIDS: dict[str, tuple[Shape, ...]] = {
    "tank": (
        _TRACKS,
        ((8, 25), (78, 25), (92, 32), (8, 32)),
        ((26, 23), (28, 11), (38, 7), (54, 8), (64, 15), (64, 23)),
        ((58, 13), (100, 11), (100, 15), (58, 18)),
    ),
    "apc": (
        _TRACKS,
        ((10, 14), (72, 14), (92, 26), (92, 32), (10, 32)),
        ((42, 14), (44, 5), (76, 5), (76, 8), (56, 9), (56, 14)),
    ),
    "missile carrier": (
        _TRACKS,
        ((10, 19), (74, 19), (92, 27), (92, 32), (10, 32)),
        ((38, 19), (38, 9), (46, 9), (46, 19)),
        ((20, 9), (66, 1), (76, 3), (68, 8), (21, 15)),
    ),
    "bridge layer": (
        _TRACKS,
        ((12, 26), (88, 26), (90, 32), (10, 32)),
        ((0, 23), (24, 6), (76, 6), (100, 23), (70, 23), (66, 14), (34, 14), (30, 23)),
    ),
}
_FRAME: Shape = ((18, 4), (82, 4), (82, 46), (18, 46), (18, 4))
LINES: dict[str, tuple[Shape, ...]] = {
    "rifles": (_FRAME, ((18, 4), (82, 46)), ((18, 46), (82, 4))),
    "anti-tank": (_FRAME, ((18, 46), (50, 4), (82, 46))),
    "machine gun": (_FRAME, ((50, 46), (50, 10)), ((38, 22), (50, 10), (62, 22)), ((36, 34), (64, 34))),
    "dummy": (((18, 46), (50, 8), (82, 46)), ((38, 46), (62, 46))),
}


OFF_MAP = "OFF MAP", "Off"


def silhouette_of(unit: Unit, tables: Tables) -> str:
    if unit.type.symbol:
        return unit.type.symbol
    weapons = [tables.weapons[name] for name in unit.type.weapons]
    guided = bool(weapons) and all(weapon.guided for weapon in weapons)
    match unit.type.kind:
        case UnitClass.TANK:
            return "tank"
        case UnitClass.APC:
            return "missile carrier" if guided else "apc"
        case UnitClass.BRIDGE_LAYER:
            return "bridge layer"
        case UnitClass.DECOY:
            return "dummy"
    if any(weapon.guided for weapon in weapons) or not any(weapon.fires_mounted for weapon in weapons):
        return "anti-tank"
    return "machine gun" if len(weapons) == 1 else "rifles"


def states_on(unit: Unit, remarks: list[Remark]) -> tuple[tuple[str, str], ...]:
    """Each as a word and as a few letters."""
    flags = {
        OFF_MAP: unit.off_map,
        ("DUMMY", "Dum"): unit.is_decoy,
        ("SUPPR", "S"): unit.suppressed,
        ("NO GUN", "Kf"): unit.firepower_kill,
        ("IMMOB", "Km"): unit.mobility_kill,
    }
    states = [state for state, holds in flags.items() if holds]
    states += [(remark.badge, remark.letters) for remark in remarks if remark.badge]
    if not states and unit.action is Action.FIRED:
        states.append(("FIRED", "F"))
    return tuple(states)
