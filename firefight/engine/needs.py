"""Which guest rule each part of a scenario needs. The errors, the options screen and the editor all read this."""

from collections.abc import Iterator

from msgspec import structs

from firefight.engine.frozen import Data, Declared
from firefight.engine.scenario import MAP_CELL, Fault, Force, MapPlan, Options, Scenario
from firefight.engine.settings import Part
from firefight.engine.tables import UnitClass, UnitType
from firefight.engine.words import Side, listed


def is_met(need: Declared, options: Options) -> bool:
    return any(rule.is_on(options) for rule in need.rules)


def offered(part: Data, options: Options, unit_class: UnitClass | None = None) -> list[Declared]:
    """The settings that an editor offers: those of the rules that are on, and any that are already in use."""
    who = ("any", "foot" if unit_class is UnitClass.FOOT else "vehicle")
    return [
        need
        for need in part.declared
        if need.setting.label and (is_used(need, part) or (is_met(need, options) and need.setting.who in who))
    ]


def is_used(need: Declared, part: Data) -> bool:
    setting = need.setting
    if isinstance(part, MapPlan) and setting.initial and setting.initial in "".join(part.rows).lower():
        return True
    return bool(setting.of(part) != setting.default)


def _is_barred(need: Declared, options: Options) -> bool:
    """Other options' keys are kept and ignored while those are off, so that one file serves by day and by night."""
    return need.is_guest and not is_met(need, options)


def _unmet(part: Data, options: Options) -> list[Declared]:
    return [
        need for need in part.declared if need.setting.of(part) != need.setting.default and _is_barred(need, options)
    ]


def gun_needs(scenario: Scenario, gun: str) -> list[Declared]:
    """What keeps a battery of these guns out of the battle."""
    shell = scenario.tables.artillery.guns.get(gun)
    return [need for need in _unmet(shell, scenario.options) if need.setting.essential] if shell else []


def types_for(scenario: Scenario, side: Side) -> dict[str, UnitType]:
    """The unit types to choose from: the side's own, less those that belong to a rule that is off."""
    return {
        name: kind
        for name, kind in scenario.unit_types.items()
        if kind.serves(side) and not any(need.setting.essential for need in _unmet(kind, scenario.options))
    }


def _barred_initials(plan: MapPlan, options: Options) -> dict[str, Declared]:
    return {need.setting.initial: need for need in plan.declared if need.setting.initial and _is_barred(need, options)}


def _initial(cell: str) -> str:
    return cell[0].lower() if MAP_CELL.fullmatch(cell) else ""


def unmet_needs(scenario: Scenario) -> Iterator[tuple[Declared, Fault]]:
    options = scenario.options
    parts: list[tuple[tuple[str | int, ...], Data, str]] = [
        (("map",), scenario.map, "the map's"),
        (("start",), scenario.start, "the start's"),
        *(((side,), scenario.force(side), f"the {side.label}'s") for side in Side),
        *(((side, "units", index), plan, f"{plan.id}'s") for side, index, plan in scenario.unit_plans()),
    ]
    for path, part, owner in parts:
        for need in _unmet(part, options):
            yield need, Fault((*path, need.setting.key), f"{owner} '{need.setting.key}' {_remedy(need)}")
    for side in Side:
        for index, battery in enumerate(scenario.force(side).batteries):
            for need in gun_needs(scenario, battery.type):
                yield need, Fault((side, "batteries", index), f"{battery.id}'s type '{battery.type}' {_remedy(need)}")
    barred = _barred_initials(scenario.map, options)
    for index, row in enumerate(scenario.map.rows):
        if initial := next((initial for initial in map(_initial, row.split()) if initial in barred), None):
            need = barred[initial]
            yield need, Fault(("map", "rows", index), f"the {need.setting.key} in row {index + 1} {_remedy(need)}")
            break


def _remedy(need: Declared) -> str:
    rules = listed(list(dict.fromkeys(str(rule.option) for rule in need.rules)), "or")
    return f"needs the guest rule {rules}, which is off; add it to options: guest_rules, or take this out"


def without_unmet_needs(scenario: Scenario) -> Scenario:
    """What is left of a scenario once guest rules have been switched off."""
    if not any(unmet_needs(scenario)):
        return scenario
    options = scenario.options
    barred = _barred_initials(scenario.map, options)

    def trimmed(part: Part) -> Part:
        return structs.replace(part, **{need.setting.key: need.setting.default for need in _unmet(part, options)})

    def trimmed_force(_: Side, force: Force) -> Force:
        batteries = tuple(battery for battery in force.batteries if not gun_needs(scenario, battery.type))
        return structs.replace(trimmed(force), units=tuple(map(trimmed, force.units)), batteries=batteries)

    def cleared(row: str) -> str:
        return " ".join(f".{cell[1:]}" if _initial(cell) in barred else cell for cell in row.split())

    plan = trimmed(scenario.map)
    if barred:
        plan = structs.replace(plan, rows=tuple(map(cleared, plan.rows)))
    return structs.replace(scenario.with_forces(trimmed_force), map=plan, start=trimmed(scenario.start))
