"""A few ready-made mixes of the optional rules, from the simplest game to the fullest."""

from typing import NamedTuple

from firefight.engine.scenario import HouseRule, Options
from firefight.game.switches import COMPARED, is_played, switched


class Preset(NamedTuple):
    """``switches`` are the rules' names in a scenario. Every other rule is off, unless one of these needs it."""

    title: str
    summary: str
    switches: tuple[str, ...]

    def over(self, options: Options) -> Options:
        """What is hidden, standing orders and the rules' own settings stay as they are."""
        for name, rule in COMPARED.items():
            if name not in self.switches:
                options = switched(options, rule, False)
        for name, rule in COMPARED.items():
            if name in self.switches:
                options = switched(options, rule, True)
        return options

    def matches(self, options: Options) -> bool:
        mix = self.over(options)
        return all(is_played(rule, mix) == is_played(rule, options) for rule in COMPARED.values())


PRESETS = (
    Preset("Base game", "Fire, movement, mines and artillery, by day. The place to start.", ()),
    Preset("Standard", "The base game with the six house rules, as most battles are written.", (*HouseRule,)),
    Preset(
        "Armour",
        "Standard, with overwatch, observed artillery, vehicle drills, fields and ammunition.",
        (*HouseRule, "ammo", "defensive_fire", "observed_fire", "vehicle_drills", "fields"),
    ),
    Preset(
        "Infantry",
        "Standard, with firefights, fields, assaults, flamethrowers and buildings that burn.",
        (*HouseRule, "firefights", "fields", "close_combat", "flamethrowers", "buildings"),
    ),
    Preset(
        "Night raid",
        "Standard, in the dark, with firefights, assaults, sensors, dogs, special forces and civilians.",
        (*HouseRule, "night", "firefights", "sensors", "close_combat", "dogs", "special_forces", "civilians"),
    ),
    Preset("Everything", "Every house and guest rule, at night. For players who know them all.", (*COMPARED,)),
)
