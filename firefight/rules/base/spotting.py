"""B4: spotting. A unit is spotted once an enemy sees it within range, and stays so until no enemy sees it."""

from collections.abc import Iterator

from msgspec import structs

from firefight.board import DIRECTIONS, Hex
from firefight.engine.agenda import Step
from firefight.engine.events import Cue, Event, Line, Secrets
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Rule
from firefight.engine.scenario import Hidden
from firefight.engine.shots import range_to
from firefight.engine.state import State
from firefight.engine.tables import SpottingRange, UnitClass
from firefight.engine.units import Presence, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Phase, Side
from firefight.rules.base.cover import shelters
from firefight.rules.base.objectives import found
from firefight.rules.base.sight import obscurity, sees, sight_lines

_OFF_MAP = Presence.OFF_MAP
_DECOY = UnitClass.DECOY


def _where(unit: Unit) -> str:
    return f"off the map beside {unit.hex}" if unit.outside else f"in {unit.hex}"


class Spotted(Event, tag="spotted"):
    unit: str

    def apply(self, state: State) -> None:
        state.change(self.unit, spotted=True)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if witness.hidden is Hidden.NONE or not witness.learns_when_seen(unit.side):
            return None
        found = "is found destroyed" if unit.destroyed else "is spotted"
        text = f"{unit.id} ({unit.type_name}) {found} {_where(unit)}."
        return Line(text, "B4", unit.side, Cue("spotted", unit.hex, unit=unit.id))

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


class LostFromSight(Event, tag="lost_from_sight"):
    unit: str

    def apply(self, state: State) -> None:
        state.change(self.unit, spotted=False)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if witness.hidden is Hidden.NONE or not witness.learns_when_seen(unit.side):
            return None
        cue = Cue("vanished", unit.hex, unit=unit.id, number=witness.state.turn)
        return Line(f"{unit.id} is lost from sight {_where(unit)}.", "B4", unit.side, cue)


class DummyLeft(Event, tag="dummy_left"):
    unit: str
    seen: bool

    def apply(self, state: State) -> None:
        state.change(self.unit, presence=Presence.DESTROYED, spotted=self.seen)

    def tell(self, witness: Witness) -> Line | None:
        unit = witness.state.units[self.unit]
        if witness.in_common or not (self.seen or witness.owns(unit.id) or witness.sees_blank(unit)):
            return None
        text = f"The {unit.side.label} counter in {unit.hex} was a dummy, and leaves."
        return Line(text, "B4", unit.side, Cue("spotted", unit.hex))

    def is_final(self, secrets: Secrets) -> bool:
        return secrets.counters


def spotting_range(position: Position, unit: Unit, viewer: Hex) -> SpottingRange:
    """How near a viewer in that hex must be to spot the unit."""
    if position.options.hidden is Hidden.NONE:
        return "any"
    ranges = position.tables.profile(unit.on_foot).spotting
    moved = unit.has_moved(position.turn)
    if unit.fired_on >= position.turn - 1:
        return ranges.fired
    if unit.presence is _OFF_MAP or shelters(position.board, unit.hex, viewer):
        return ranges.cover_moved if moved else ranges.cover
    return ranges.open_moved if moved else ranges.open


def _watchers(position: Position, side: Side) -> list[Unit]:
    counters = position.all_counters(side) if position.rules.reaches_off_map else position.counters(side)
    return [unit for unit in counters if unit.type.kind is not _DECOY]


def _any_off_map(viewers: list[Unit], unit: Unit) -> bool:
    return any(each.off_map for each in (unit, *viewers))


def _is_seen(position: Position, viewers: list[Unit], unit: Unit, hex: Hex) -> bool:
    if position.rules.reaches_off_map and _any_off_map(viewers, unit):
        return any(sees(position, viewer, hex, unit) for viewer in viewers)
    clear = sight_lines(position).survey(hex, [viewer.hex for viewer in viewers])
    return any(not obscurity(position, viewer, hex, unit) for viewer in viewers if clear[viewer.hex])


def is_detected(position: Position, viewers: list[Unit], unit: Unit, hex: Hex) -> bool:
    """Only sight reaches past the map's edge."""
    rules = position.rules.using(Rule.detects)
    if not rules or unit.off_map:
        return False
    return any(rule.detects(position, viewer, unit, hex) for rule in rules for viewer in viewers if not viewer.off_map)


def _stays_spotted(position: Position, viewers: list[Unit], unit: Unit, hex: Hex) -> bool:
    return _is_seen(position, viewers, unit, hex) or is_detected(position, viewers, unit, hex)


def would_spot(position: Position, viewers: list[Unit], unit: Unit) -> bool:
    """Whether any of the viewers would spot the unit, were it not yet spotted."""
    board, hex = position.board, unit.hex
    if is_detected(position, viewers, unit, hex):
        return True
    # Measuring costs far less than tracing a line, so it comes first.
    if (
        position.rules.using(Rule.spotting_reach)
        or (position.rules.reaches_off_map and _any_off_map(viewers, unit))
        or (board.defilade and any(hex.side(side) in board.defilade for side in DIRECTIONS))
    ):
        viewers = [viewer for viewer in viewers if _is_near_enough(position, viewer, unit)]
    elif (limit := spotting_range(position, unit, hex)) != "any":
        viewers = [viewer for viewer in viewers if hex.distance(viewer.hex) <= limit]
    return bool(viewers) and _is_seen(position, viewers, unit, hex)


def spotting_limit(position: Position, viewer: Unit, unit: Unit) -> SpottingRange:
    """How near this viewer must be to spot the unit by sight."""
    limit = spotting_range(position, unit, viewer.hex)
    if limit == "any":
        return limit
    for rule in position.rules.using(Rule.spotting_reach):
        limit = rule.spotting_reach(position, viewer, limit)
    return limit


def _is_near_enough(position: Position, viewer: Unit, unit: Unit) -> bool:
    limit = spotting_limit(position, viewer, unit)
    return limit == "any" or range_to(viewer, unit.hex, unit) <= limit


def review(resolver: Resolver, unit_id: str, viewers: list[Unit] | None = None) -> None:
    """Bring one unit's spotting up to date."""
    state, unit = resolver.state, resolver.unit(unit_id)
    if not (unit.can_be_found or unit.presence is _OFF_MAP) or (unit.spotted and unit.destroyed):
        return
    if viewers is None:
        viewers = _watchers(state, unit.side.enemy)
    if unit.spotted:
        if not _stays_spotted(state, viewers, unit, unit.hex):
            resolver.emit(LostFromSight(unit.id))
    elif would_spot(state, viewers, unit):
        resolver.emit(DummyLeft(unit.id, seen=True) if unit.is_decoy else Spotted(unit.id))
        found(resolver, resolver.unit(unit.id))


def review_all(resolver: Resolver) -> None:
    watchers = {side: _watchers(resolver.state, side.enemy) for side in Side}
    for unit in list(resolver.state.units.values()):
        review(resolver, unit.id, watchers[unit.side])


def before_entering(resolver: Resolver, unit: Unit, hex: Hex) -> None:
    """A unit that steps out of sight is lost first, so that its enemy is not shown where it went."""
    if unit.spotted and not _stays_spotted(resolver.state, _watchers(resolver.state, unit.side.enemy), unit, hex):
        resolver.emit(LostFromSight(unit.id))


def review_around(resolver: Resolver, unit_id: str, origin: Hex) -> None:
    """After one unit has moved or left the map: only what it saw from ``origin``, or sees now, can have changed."""
    review(resolver, unit_id)
    state, viewer = resolver.state, resolver.unit(unit_id)
    if viewer.is_decoy:
        return
    if viewer.outside:
        review_all(resolver)
        return
    for enemy in state.all_counters(viewer.side.enemy) if state.rules.reaches_off_map else ():
        if enemy.off_map:
            review(resolver, enemy.id)
    enemies = [unit for unit in state.units.values() if unit.side is not viewer.side and unit.can_be_found]
    sight, hexes, looking = sight_lines(state), [enemy.hex for enemy in enemies], viewer.on_map
    was_clear, is_clear = sight.survey(origin, hexes), sight.survey(viewer.hex, hexes)
    scanners = [viewer, structs.replace(viewer, hex=origin)] if state.rules.using(Rule.detects) else []
    for enemy in enemies:
        in_line = looking and is_clear[enemy.hex]
        if scanners and is_detected(state, scanners, enemy, enemy.hex):
            review(resolver, enemy.id)
        elif not enemy.spotted:
            if in_line:
                review(resolver, enemy.id, [viewer])
        elif was_clear[enemy.hex] and (not in_line or obscurity(state, viewer, enemy.hex, enemy)):
            review(resolver, enemy.id)


class ReviewSpotting(Step, tag="review_spotting"):
    def run(self, resolver: Resolver) -> None:
        review_all(resolver)


class Spotting(Rule):
    id = "B4"
    title = "Spotting"

    def phase_began(self, resolver: Resolver) -> Iterator[Step]:
        if resolver.state.phase is not Phase.SETUP:
            yield ReviewSpotting()

    def plainly_spots(self, position: Position, viewer: Unit, unit: Unit) -> bool:
        if not (viewer.on_map and unit.on_map):
            return False
        limit = spotting_range(position, unit, viewer.hex)
        if limit != "any":
            # A secret night device can shorten any range that is a number.
            reach = min(limit, 1) if position.rules.using(Rule.spotting_reach) else limit
            if viewer.hex.distance(unit.hex) > reach:
                return False
        without_secrets = structs.replace(viewer, tags=tuple(tag for tag in viewer.tags if tag.public))
        return sees(position, without_secrets, unit.hex, unit)
