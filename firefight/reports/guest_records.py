"""What the guest rules add to the commands' answers. A game without them gains no key."""

from collections.abc import Iterable
from typing import Any

from firefight.engine.events import Handful
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.firefights.teams import Figures
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.observed_fire.shoots import Shoot
from firefight.rules.guest.sensors.devices import Sensor, TripFlare
from firefight.rules.guest.sensors.plotting import Sensors
from firefight.rules.guest.wildfire.burning import Wildfire
from firefight.rules.guest.wildfire.dominoes import blazes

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
        keys["remarks"] = [{"rule": remark.rule, "text": remark.text} for remark in unit.remarks(view)]
    if Firefights in view.rules:
        keys["figures"] = team.fit if (team := unit.tag(Figures)) else None
    return keys


def dice_keys(handfuls: Iterable[Handful]) -> Json:
    dice = {handful.label.lower(): handful.rolled for handful in handfuls}
    return {"dice": dice} if dice else {}
