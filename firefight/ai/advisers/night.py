"""N and G2: what is lit, what a sensor's report suggests, and where a flare would help."""

from firefight.ai.adviser import Adviser, Planner
from firefight.ai.decision import Decision
from firefight.ai.ground import gap, nearest
from firefight.ai.situation import Situation
from firefight.board import Hex
from firefight.engine.missions import Mission
from firefight.engine.rule import Rule
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.engine.words import Side
from firefight.rules.base.batteries import Battery
from firefight.rules.base.sight import sees, sight_lines
from firefight.rules.base.turn import FireTurn, ready_units
from firefight.rules.guest.sensors.devices import Sensor, SensorNumbers
from firefight.rules.guest.sensors.seismic import SeismicSensors
from firefight.rules.night import FireFlare, Flare, HandFlares, Night, NightNumbers, lit_hexes, sight_limit

WORTH_A_FLARE = 0.6
A_CONTACT_SHOWN = 2.0


class NightWatch(Adviser):
    rules = (Night, SeismicSensors)

    def lit(self, view: View) -> frozenset[Hex]:
        return lit_hexes(view)

    def hides_by_distance(self, view: View, rule: Rule) -> bool:
        return isinstance(rule, Night) and not view.all(Flare)

    def suspects(self, view: View, side: Side) -> list[Hex]:
        """The sensors that have just reported, with no spotted enemy near enough to be the cause."""
        enemies = [unit.hex for unit in view.counters(side.enemy)]
        return [
            sensor.place
            for sensor in view.all(Sensor).values()
            if sensor.side is side
            and sensor.reported in (view.turn - 1, view.turn)
            and gap(sensor.place, enemies) > SensorNumbers.of(view).seismic_range
        ]

    def mission_effect(self, situation: Situation, battery: Battery, mission: Mission) -> float | None:
        if mission.kind is not MissionKind.FLARE:
            return None
        # Flares are called only on listed targets, so none is discounted for scatter.
        return A_CONTACT_SHOWN * _illumination(situation, mission.hex, ahead=1)

    def instead_of_firing(self, situation: Situation, plan: Planner) -> Decision | None:
        view, lit = situation.view, lit_hexes(situation.view)
        enemies = [contact.unit.hex for contact in situation.contacts if contact.unit.hex not in lit]
        throw, radius = NightNumbers.of(view).flare_throw, NightNumbers.of(view).flare_light
        for unit in ready_units(view, FireTurn):
            if unit.tag(HandFlares) and gap(unit.hex, enemies) <= throw + radius:
                rim = [hex for hex in view.board.around(unit.hex, throw) if hex.distance(unit.hex) == throw]
                hex = nearest(min(enemies, key=unit.hex.distance), rim)
                if hex and FireFlare(unit.id, hex).allowed(view) and _illumination(situation, hex, 0) >= WORTH_A_FLARE:
                    why = f"A flare over {hex} would show the enemy to guns that cannot see him."
                    return Decision(FireFlare(unit.id, hex), why)
        return None


def _illumination(situation: Situation, hex: Hex, ahead: int) -> float:
    """How many contacts a flare there would show to a gun that cannot now see them, less the friends that it shows."""
    view, friends = situation.view, situation.view.counters(situation.side)
    newly_lit = set(view.board.around(hex, NightNumbers.of(view).flare_light)) - lit_hexes(view)

    def in_the_dark(gun: Unit, enemy: Unit) -> bool:
        in_range = situation.gunnery.has_shot(gun, enemy, gun.hex.distance(enemy.hex))
        needs_light = sight_limit(view, gun) is not None and not sees(view, gun, enemy.hex)
        return in_range and needs_light and sight_lines(view).clear(gun.hex, enemy.hex)

    shown = sum(
        belief
        for enemy, belief, moves in situation.threats.contacts
        if moves <= ahead and enemy.hex in newly_lit and any(in_the_dark(gun, enemy) for gun in friends)
    )
    return shown - 0.5 * len([friend for friend in friends if friend.hex in newly_lit])
