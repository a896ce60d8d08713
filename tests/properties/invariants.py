"""What must hold in every position and of every history."""

from collections import Counter

from firefight.engine.dice import Dice
from firefight.engine.resolver import Resolver
from firefight.engine.shots import AttackKind
from firefight.engine.units import Action, Presence
from firefight.rules.ammunition import Supply
from firefight.rules.base.batteries import Battery
from firefight.rules.base.fire import Fired
from firefight.rules.base.footing import can_stand
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Attacked
from firefight.rules.base.spotting import review_all
from firefight.rules.base.turn import Activated
from firefight.rules.bridge_layers import bridges
from firefight.rules.evasive import Evading
from firefight.rules.guest.close_combat.storm import GaveGround
from firefight.rules.guest.defensive_fire import SpareShotTaken, StandingTo
from firefight.rules.guest.firefights.teams import Figures, Pinned
from firefight.rules.guest.vehicle_drills.obstacles import Bogged
from firefight.rules.guest.vehicle_drills.retreat import BackedOff
from firefight.rules.guest.wildfire.dominoes import Blaze, CaughtFire
from firefight.rules.guest.wildfire.upkeep import Shaken

DIRECT = (AttackKind.AIMED, AttackKind.OPPORTUNITY, AttackKind.OVERWATCH, AttackKind.HALT)


def check_position(game, rules):
    state = game.state
    holders = {}
    for unit in state.units.values():
        assert unit.hex in state.board
        assert not unit.on_map or holders.setdefault(unit.hex, unit.side) is unit.side
        assert unit.destroyed or not (unit.firepower_kill and unit.mobility_kill)
        assert unit.spent <= (
            2 if unit.on_foot else (unit.type.mp or 5) - (bool(unit.tag(Evading)) and state.phase == "movement")
        )
        assert len(unit.passengers) <= unit.type.carries
        assert bool(unit.facing) == (unit.is_vehicle and "facing" in rules)
        if unit.presence is Presence.ABOARD:
            carrier = state.units[unit.carrier]
            assert (carrier.on_map, carrier.hex, unit.id in carrier.passengers) == (True, unit.hex, True)
            assert not unit.spotted
        if team := unit.tag(Figures):
            assert team.fit > 0 or unit.destroyed
        if supply := unit.tag(Supply):
            assert min([supply.turns, *supply.rounds.values()]) >= 0
    assert all(min(battery.left.values()) >= 0 for battery in state.all(Battery).values())
    dominoes = [blaze.domino for blaze in state.all(Blaze).values()]
    assert len(set(dominoes)) == len(dominoes)
    if state.phase != "setup":
        resolver = Resolver(state, Dice(0, game.scenario.dice))
        review_all(resolver)
        assert resolver.events == [], "spotting step by step differs from a full review"


def check_history(game):
    """Each event against the position that it happened in."""
    state, acts, spares = game.opening.copy(), Counter(), set()
    seen_before_fire = set()
    for event in (event for entry in game.entries for event in entry.events):
        match event:
            case Activated(unit=name) | Fired(unit=name):
                acts[state.turn, name, type(event)] += 1
                assert state.units[name].in_play or event == Activated(name, Action.WORKED)
                # Only the shot that ends a move, and G1's extra one, follow another action.
                before = (
                    (None, "moved", *["fired"] * ((state.turn, name) in spares)) if type(event) is Fired else (None,)
                )
                assert state.units[name].action in before
                seen_before_fire = set()
            case CaughtFire():
                # A misfired shot goes ahead, though the fire that it starts may hide its target.
                seen_before_fire = {unit.id for unit in state.units.values() if unit.spotted}
            case SpareShotTaken(unit=name):
                assert (state.turn, name) not in spares
                spares.add((state.turn, name))
                acts[state.turn, name, Fired] -= 1
            case Entered(unit=name, hex=hex):
                unit = state.units[name]
                hexside = hex.side(hex.direction_to(unit.hex))
                assert unit.on_map and not (unit.mobility_kill or unit.tag(Pinned) or unit.tag(Bogged))
                held = (unit.suppressed and not unit.tag(Shaken)) or unit.tag(StandingTo)
                assert isinstance(event, BackedOff | GaveGround) or not held
                assert hexside not in state.board.rivers or hexside in bridges(state) or unit.type.amphibious
                assert can_stand(state.board, unit.type, hex)
            case Attacked(odds=odds) if odds.kind in DIRECT:
                assert state.units[odds.target].spotted or odds.target in seen_before_fire
                assert not state.units[odds.by].firepower_kill
                assert odds.column in state.tables.profile(odds.on_foot).results
        event.apply(state)
    assert max(acts.values(), default=1) == 1
    assert state == game.state
