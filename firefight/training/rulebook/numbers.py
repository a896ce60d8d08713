"""The rulebook's numbers and tables. In its source, ``${mines.column}`` is a value and ``${table.cover}`` a table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from firefight.engine import pools
from firefight.engine.scenario import Options, Scenario, Victory
from firefight.engine.tables import Tables, UnitClass, UnitType
from firefight.engine.words import Result, Side
from firefight.files.scenarios import shipped_data
from firefight.rules import ammunition, bridge_layers, evasive, facing, night, target_lists
from firefight.rules.base import turn
from firefight.rules.guest import fields, quality
from firefight.rules.guest.firefights import teams, working
from firefight.rules.guest.observed_fire import calls, clock, shoots
from firefight.rules.guest.sensors import radar, seismic
from firefight.rules.guest.vehicle_drills import armour, obstacles, retreat, wheels
from firefight.rules.guest.wildfire import burning, dominoes, misfires
from firefight.training.working import signed

Rows = Iterator[Iterable[object]]

_SLOT = re.compile(r"\$\{([\w.]+)(:\+)?\}")
_CLASSES = {UnitClass.APC: "APC", UnitClass.BRIDGE_LAYER: "bridge layer, a tank as a target"}
_GUESTS: dict[str, object] = {
    "G": quality,
    "G2": {"seismic": seismic, "radar": radar},
    "G3": {"calls": calls, "clock": clock, "shoots": shoots},
    "G4": {"pools": pools, "working": working},
    "G5": {"retreat": retreat, "armour": armour, "wheels": wheels, "obstacles": obstacles},
    "G6": fields,
    "G7": {"set": len(dominoes.SET), "burning": burning, "misfires": misfires},
}


@dataclass(frozen=True)
class Numbers:
    tables: Tables
    unit_types: Mapping[str, UnitType]
    options: Options = field(default_factory=Options)

    @classmethod
    def of(cls, scenario: Scenario | None) -> Numbers:
        return cls(scenario.tables, scenario.unit_types, scenario.options) if scenario else cls(**shipped_data())

    def fill(self, text: str) -> str:
        return _SLOT.sub(self._slot, text)

    def _slot(self, slot: re.Match[str]) -> str:
        first, *steps = slot[1].split(".")
        if first == "table":
            header, *rows = ([_cell(value) for value in row] for row in getattr(self, f"_{steps[0]}")())
            lines = [f"| {' | '.join(row)} |".replace("  ", " ") for row in (header, *rows)]
            return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])
        value = self._roots()[first]
        for step in steps:
            value = value.get(step, 0) if isinstance(value, dict) else getattr(value, step)
        return signed(value) if slot[2] else _cell(value)

    def _roots(self) -> dict[str, Any]:
        rules = {"H2": bridge_layers, "H3": evasive, "H4": facing, "H5": target_lists, "N": night, "A": ammunition}
        derived = {
            "B2": turn,
            "ussr_first_from": turn.US_FIRST_UP_TO + 1,
            "listed_targets": target_lists.OTHER_TARGETS + 1,
            "turns_of_fire": ammunition.TURNS_OF_FIRE if isinstance(self.options.ammo, bool) else self.options.ammo,
            "points": Victory().destroyed,
            "options": self.options,
            "unit_types": dict(self.unit_types),
        }
        return {name: getattr(self.tables, name) for name in Tables.__struct_fields__} | rules | _GUESTS | derived

    def _units(self) -> Rows:
        yield "unit", "side", "class", "weapons, with rounds under A2", "teams carried"
        for name, kind in self.unit_types.items():
            if kind.kind is not UnitClass.DECOY:
                arms = [
                    self.tables.weapon_name(arm) + (f" ({kind.rounds[arm]})" if arm in kind.rounds else "")
                    for arm in kind.weapons
                ]
                side = "both" if kind.side == "both" else kind.side.upper()
                yield (
                    kind.name or name,
                    side,
                    _CLASSES.get(kind.kind, kind.kind),
                    ", ".join(arms) or "none",
                    kind.carries or "",
                )

    def _spotting(self) -> Rows:
        yield "target", "vehicle", "foot"
        labels = {"open": "in the open", "open_moved": "in the open, moved", "cover": "in cover"}
        for name, label in (labels | {"cover_moved": "in cover, moved", "fired": "fired"}).items():
            ranges = (getattr(profile.spotting, name) for profile in (self.tables.vehicle, self.tables.foot))
            yield label, *("any range" if reach == "any" else reach for reach in ranges)

    def _weapons(self) -> Rows:
        yield "weapon", "least range", "against a tank", "against an APC", "against foot"
        for name, weapon in self.tables.weapons.items():
            bands = (
                ", ".join(f"{rating} to {reach}" for reach, rating in sorted(against.items()))
                for against in (weapon.tank, weapon.apc, weapon.foot)
            )
            yield (weapon.name or name) + ", guided" * weapon.guided, weapon.min_range or "", *bands

    def _cover(self) -> Rows:
        yield "cover (take the best one)", "vehicle", "foot"
        labels = {"woods": "woods", "town": "town", "improved": "improved position"}
        labels["defilade"] = "defilade on the hexside that the shot enters by; at a corner, on either one"
        for name, label in labels.items():
            yield label, *(signed(getattr(profile.cover, name)) for profile in (self.tables.vehicle, self.tables.foot))

    def _vehicle_results(self) -> Rows:
        return self._results(on_foot=False)

    def _foot_results(self) -> Rows:
        return self._results(on_foot=True)

    def _results(self, on_foot: bool) -> Rows:
        yield f"column, against {'foot' if on_foot else 'a vehicle'}", *range(2, 13)
        for column, row in sorted(self.tables.profile(on_foot).results.items()):
            yield column, *("–" if result is Result.NONE else result for result in row)

    def _movement(self) -> Rows:
        yield "to enter", "vehicle", "foot"
        labels = {"clear": "clear", "town": "town", "woods": "woods", "uphill": "extra for each level climbed"}
        labels |= {"stream": "extra for a stream", "road": "by road, whatever the ground, slope or stream"}
        for name, label in (labels | {"trail": "by trail, the same way"}).items():
            yield label, *(getattr(profile.movement, name) for profile in (self.tables.vehicle, self.tables.foot))

    def _scatter(self) -> Rows:
        yield "die", *range(1, 7)
        yield "hexes", *self.tables.artillery.scatter

    def _shells(self) -> Rows:
        yield "HE column against", "foot", "APC", "tank", "delivers mines"
        for name, shell in self.tables.artillery.guns.items():
            yield name, shell.foot, shell.apc, shell.tank, "yes" if shell.lays_mines else "no"

    def _initiative(self) -> Rows:
        yield "die", *range(1, 7)
        for side in Side:
            yield side.label, *self.tables.initiative.get(side, (0,) * 6)

    def _checks(self) -> Rows:
        yield "die", *(f"d{sides}" for sides in quality.DICE)
        yield "chance to pass", *(f"{100 * pools.chance_to_pass(sides):g}%" for sides in quality.DICE)

    def _spread(self) -> Rows:
        yield "d6", *range(1, 7)
        for label, inches in (("the aim", clock.STRAY_INCHES), ("a shell", clock.SPREAD_INCHES)):
            yield (
                f"hexes for {label}, to the nearest",
                *(round(steps * inches / clock.INCHES_IN_A_HEX) for steps in range(6)),
            )

    def _saves(self) -> Rows:
        yield "added to each save", "for"
        notes = {"solid": "solid cover, unless the position is improved", "ambush": "an ambusher that has sprung one"}
        for value in sorted({term.value for term in working.SAVES.values()}, reverse=True):
            terms = [term for term in working.SAVES.values() if term.value == value]
            yield signed(value), "; ".join(notes.get(term.name, term.label.lower()) for term in terms)

    def _first_aid(self) -> Rows:
        yield "first aid", *range(1, 7)
        for label, change in (
            ("in body armour", 0),
            (f"without, {signed(teams.WITHOUT_ARMOUR)}", teams.WITHOUT_ARMOUR),
        ):
            yield label, *(teams.WOUNDS[die + change] for die in range(1, 7))


def _cell(value: object) -> str:
    """A scenario's own names are escaped, so that they stay text."""
    if isinstance(value, float):
        return "½" if value == 0.5 else f"{value:g}"
    return " ".join(re.sub(r"[|`*\\\[<&]|\b_|_\b", r"\\\g<0>", str(value)).split())
