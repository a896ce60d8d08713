"""Where light would help: on the enemy, and not on its own side."""

from firefight.ai.decision import Decision
from firefight.ai.ground import gap, nearest
from firefight.ai.situation import Situation
from firefight.board import Hex
from firefight.engine.units import Unit
from firefight.rules.base.sight import sight_lines
from firefight.rules.base.turn import FireTurn, ready_units
from firefight.rules.night import FireFlare, HandFlares, lit_hexes, sight_limit

WORTH_A_FLARE = 0.6


def illumination(situation: Situation, hex: Hex, ahead: int) -> float:
    """How many contacts a flare there would show to a gun that cannot now see them, less the friends that it shows."""
    view = situation.view
    radius, lit, clear = view.tables.night.flare_light, lit_hexes(view), sight_lines(view).clear
    friends = view.counters(situation.side)

    def in_the_dark(gun: Unit, enemy: Unit) -> bool:
        limit, distance = sight_limit(view, gun), gun.hex.distance(enemy.hex)
        in_range = situation.gunnery.shots(gun, enemy).columns[distance] > 0
        return limit is not None and distance > limit and in_range and clear(gun.hex, enemy.hex)

    shown = sum(
        belief
        for enemy, belief, moves in situation.threats.contacts
        if moves <= ahead
        and enemy.hex.distance(hex) <= radius
        and enemy.hex not in lit
        and any(in_the_dark(gun, enemy) for gun in friends)
    )
    return shown - 0.5 * sum(friend.hex.distance(hex) <= radius and friend.hex not in lit for friend in friends)


def hand_flare(situation: Situation) -> Decision | None:
    view = situation.view
    enemies = [contact.unit.hex for contact in situation.contacts if contact.unit.hex not in lit_hexes(view)]
    throw, radius = view.tables.night.flare_throw, view.tables.night.flare_light
    for unit in ready_units(view, FireTurn):
        if (flares := unit.tag(HandFlares)) and flares.left and gap(unit.hex, enemies) <= throw + radius:
            enemy = nearest(unit.hex, enemies)
            assert enemy
            rim = [hex for hex in view.board.around(unit.hex, throw) if hex.distance(unit.hex) == throw]
            hex = nearest(enemy, rim)
            if (
                hex
                and (order := FireFlare(unit.id, hex)).allowed(view)
                and illumination(situation, hex, 0) >= WORTH_A_FLARE
            ):
                return Decision(order, f"A flare over {hex} would show the enemy to guns that cannot see him.")
    return None
