"""The rulebook's numbers and tables. In its source, ``${mines.column}`` is a value and ``${table.cover}`` a table.

A method of a rule's numbers that yields rows, such as ``${initiative.table}``, is a table too. ``${keys.G4}`` is the
table of all that a scenario may say about that rule. ``${if facing.pivot_then_move}…${else}…${end}`` follows a switch.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from firefight.engine.cards import signed
from firefight.engine.scenario import Scenario, Victory
from firefight.engine.settings import Rows
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.words import Result
from firefight.files.scenarios import shipped_data
from firefight.rules.ammunition import AmmunitionNumbers, turns_of_fire
from firefight.rules.base.turn import TurnNumbers
from firefight.rules.schema import Options, Tables
from firefight.training.rulebook.keys import keys_of

_SLOT = re.compile(r"\$\{([\w.]+)(:\+)?\}")
_CHOICE = re.compile(r"\$\{if ([\w.]+)\}(.*?)(?:\$\{else\}(.*?))?\$\{end\}", re.DOTALL)
_CLASSES = {UnitClass.APC: "APC", UnitClass.BRIDGE_LAYER: "bridge layer, a tank as a target"}


@dataclass(frozen=True)
class BookNumbers:
    tables: Tables
    unit_types: Mapping[str, UnitType]
    options: Options = field(default_factory=Options)

    @classmethod
    def of(cls, scenario: Scenario | None) -> BookNumbers:
        return cls(scenario.tables, scenario.unit_types, scenario.options) if scenario else cls(**shipped_data())

    def fill(self, text: str) -> str:
        chosen = _CHOICE.sub(lambda choice: choice[2] if self._value(choice[1]) else choice[3] or "", text)
        return _SLOT.sub(self._slot, chosen)

    def _value(self, path: str) -> Any:
        first, *steps = path.split(".")
        value = self._roots()[first]
        for step in steps:
            value = value.get(step, 0) if isinstance(value, dict) else getattr(value, step)
        return value

    def _slot(self, slot: re.Match[str]) -> str:
        first, *steps = slot[1].split(".")
        if first == "table":
            return _table(getattr(self, f"_{steps[0]}")())
        if first == "keys":
            return _table(keys_of(steps[0], self.tables), escaped=False)
        value = self._value(slot[1])
        if callable(value):
            return _table(value())
        return signed(value) if slot[2] else _cell(value)

    def _roots(self) -> dict[str, Any]:
        tables = {name: getattr(self.tables, name) for name in self.tables.__struct_fields__}
        return tables | {
            "ussr_first_from": getattr(self.tables, TurnNumbers.key).us_first_up_to + 1,
            "turns_of_fire": turns_of_fire(self.options, getattr(self.tables, AmmunitionNumbers.key)),
            "points": Victory().destroyed,
            "options": self.options,
            # An old save lacks the types that were added since, and their pages still quote them.
            "unit_types": shipped_data()["unit_types"] | dict(self.unit_types),
        }

    def _units(self) -> Rows:
        yield "unit", "side", "class", "weapons, with rounds under A2", "teams carried", "MP", "armour"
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
                    self.tables.mp(kind, kind.kind is UnitClass.FOOT),
                    signed(kind.armour_shift) if kind.armour_shift else "",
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
            label = weapon.name or name
            yield f"{label}, guided" if weapon.guided else label, weapon.min_range or "", *bands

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
        yield f"column, against {'foot' if on_foot else 'a vehicle'}", *self.tables.profile(on_foot).rolls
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


def _table(rows: Rows, escaped: bool = True) -> str:
    header, *body = ([_cell(value) if escaped else str(value) for value in row] for row in rows)
    lines = [f"| {' | '.join(row)} |".replace("  ", " ") for row in (header, *body)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def _cell(value: object) -> str:
    """A scenario's own names are escaped, so that they stay text."""
    if isinstance(value, float):
        return "½" if value == 0.5 else f"{value:g}"
    return " ".join(re.sub(r"[|`*\\\[<&]|\b_|_\b", r"\\\g<0>", str(value)).split())
