"""What the guest rules add to the commands' answers. A game without them gains no key."""

from collections.abc import Iterable
from typing import Any

from firefight.engine.events import Handful
from firefight.engine.pools import SAVE_SIDES, SUCCESS, Pool
from firefight.engine.shots import Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.firefights.teams import Figures
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.observed_fire.shoots import Shoot
from firefight.rules.guest.sensors.devices import Sensor, TripFlare
from firefight.rules.guest.sensors.plotting import Sensors
from firefight.rules.guest.wildfire.burning import Wildfire
from firefight.rules.guest.wildfire.dominoes import blazes, pips

Json = dict[str, Any]


def position_keys(view: View) -> Json:
    keys: Json = {}
    if Sensors in view.rules:
        sensors, flares = view.all(Sensor).values(), view.all(TripFlare).values()
        keys["sensors"] = [{"side": each.side, "hex": each.place, "reported": each.reported} for each in sensors]
        keys["trip_flares"] = [{"side": each.side, "place": each.place} for each in flares]
    if ObservedFire in view.rules:
        keys["aim_points"] = [
            {"battery": each.battery, "hex": each.aim if each.aim in view.board else None, "seen": each.seen}
            for each in view.all(Shoot).values()
        ]
    if Wildfire in view.rules:
        keys["fires"] = [{"hex": blaze.hex, "domino": blaze.domino} for blaze in blazes(view)]
    return keys


def unit_keys(view: View, unit: Unit) -> Json:
    keys: Json = {}
    if view.options.guest_rules:
        keys["remarks"] = [{"rule": remark.rule, "text": remark.text} for remark in unit.remarks]
    if Firefights in view.rules:
        keys["figures"] = team.fit if (team := unit.tag(Figures)) else None
    return keys


def pool_keys(pool: Pool | None) -> Json:
    if pool is None:
        return {}
    terms = {name: {term.name: term.value for term in getattr(pool, name)} for name in ("firepower", "saves")}
    dice = {"dice": pool.dice, "sides": pool.sides, "save_needs": pool.save_needs, "morale": pool.morale}
    return {"pool": dice | terms | pool.prospect._asdict()}


def dice_keys(handfuls: Iterable[Handful]) -> Json:
    dice = {handful.label.lower(): handful.rolled for handful in handfuls}
    return {"dice": dice} if dice else {}


def position_lists(view: View) -> dict[str, list[str]]:
    """For prose, by title."""
    return {
        "Fires": [f"{blaze.hex} ({pips(blaze.domino)})" for blaze in blazes(view)],
        "Sensors": [
            f"{each.place} ({each.side.label}{f', movement in turn {each.reported}' if each.reported else ''})"
            for each in view.all(Sensor).values()
        ],
        "Trip flares": [f"{each.place} ({each.side.label})" for each in view.all(TripFlare).values()],
        "Aim points": [f"{each.aim} ({each.battery})" for each in view.all(Shoot).values() if each.aim in view.board],
    }


def pool_lines(odds: Odds, pool: Pool) -> list[str]:
    prospect = pool.prospect
    lines = [f"  {term.label:<34}{term.rule:<4}{term.value:>3}" for term in (*pool.firepower, *odds.halvings)]
    lines.append(f"  {f'Firepower, hitting on {SUCCESS}+':<35}{f'{pool.dice}d{pool.sides}':>6}")
    lines += [f"  {term.label:<34}{term.rule:<4}{term.value:>+3}" for term in pool.saves]
    lines += [f"  {f'Each hit is saved on a d{SAVE_SIDES}':<37}{pool.save_needs:>3}+", ""]
    lines.append(f"  {'Number':<8}{'Hits':>8}{'Casualties':>12}")
    runs = prospect.hits, prospect.casualties
    for number in range(max(map(len, runs))):
        hits, fallen = (f"{run[number]:.1%}" if number < len(run) else "" for run in runs)
        lines.append(f"  {number:<8}{hits:>8}{fallen:>12}".rstrip())
    fates = {"Pinned or suppressed": prospect.pinned, "Suppressed": prospect.suppressed, "No effect": prospect.unharmed}
    return [*lines, "", *(f"  {fate:<22}{chance:>6.1%}" for fate, chance in fates.items())]
