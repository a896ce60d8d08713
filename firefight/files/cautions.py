"""What is legal in a scenario but has no effect, and so is probably a slip."""

from collections.abc import Iterator

from firefight.engine.scenario import Scenario
from firefight.engine.spelling import nearest
from firefight.engine.words import Side, listed
from firefight.files.scenarios import definitions, shipped_data


def cautions(scenario: Scenario) -> Iterator[str]:
    """A sentence for each, as ``check`` and the editor show it."""
    if late := [unit.id for _, _, unit in scenario.unit_plans() if (unit.arrives or 0) > scenario.turns]:
        yield f"{listed(late)} can never arrive: the battle ends after turn {scenario.turns}."
    used = {
        "unit type": {unit.type for _, _, unit in scenario.unit_plans()},
        "weapon": {weapon for unit_type in scenario.unit_types.values() for weapon in unit_type.weapons},
        "gun": {battery.type for side in Side for battery in scenario.force(side).batteries},
    }
    shipped = definitions(**shipped_data())
    for what, defined in definitions(scenario.unit_types, scenario.tables).items():
        for name in defined:
            if name not in shipped[what] and name not in used[what]:
                near = nearest(name, shipped[what])
                mend = f"Did you mean '{near}'?" if near else f"To change a shipped {what}, use its name."
                yield f"'{name}' is a new {what} that nothing uses. {mend}"
