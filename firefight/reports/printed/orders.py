"""One side's own page: its briefing, starting places, mines and target lists, with boxes to tick off ammunition."""

from collections.abc import Iterator
from typing import Any

from firefight.engine.scenario import Force, HouseRule, Scenario
from firefight.engine.settings import Setting
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.units import Unit
from firefight.engine.variants import variant_title
from firefight.engine.words import Side, count_of, listed
from firefight.reports.drawing.pdf import Page
from firefight.reports.printed.aid_rules import aids
from firefight.reports.printed.blocks import BODY, Block, heading, paged, paragraph, table
from firefight.reports.printed.paper import Paper
from firefight.rules.base.batteries import Battery, batteries_of
from firefight.rules.base.calls import listing_batteries
from firefight.rules.base.edges import Due
from firefight.rules.base.setup import Deployment

_PROSE = BODY._replace(size=8.5)
_MOST_BOXES = 20


def when_drawn(force: Force, number: int) -> str:
    """How to roll for one of a force's set-ups. Empty if it has only the one."""
    if not force.variants:
        return ""
    each, spare = divmod(6, len(force.variants) + 1)
    faces = listed(list("123456"[number * each :][:each]), "or")
    again = f" On a {listed(list('123456'[-spare:]), 'or')}, roll again." if spare else ""
    return f"Before play, roll one die in secret. On a {faces}, use this page: {variant_title(force, number)}.{again}"


def orders(scenario: Scenario, opening: State, side: Side, paper: Paper, roll: str) -> Iterator[Page]:
    force, width = scenario.force(side), paper.body.width
    units = [unit for unit in opening.units.values() if unit.side is side]
    blocks = [*paragraph(force.name, width, _PROSE._replace(bold=True)), *paragraph(force.briefing, width, _PROSE)]
    blocks += paragraph(roll, width, _PROSE._replace(bold=True))
    if force.setup and force.setup.zone:
        blocks += paragraph("You may rearrange your units within your set-up zone, which the map shows.", width, _PROSE)
    rows = [(unit.id, unit.type_name, _start(unit), _equipment(opening, unit)) for unit in units]
    blocks += [heading("Units", width), *table(("Id", "Type", "Starts", "Carries"), rows, width)]
    # Both sides' pages have the same sections, so that a glance at one tells nothing.
    blocks += [heading("Mines", width), *paragraph(_mines(force, opening.all(Deployment).get(side)), width, _PROSE)]
    blocks += [heading("Artillery", width), *_artillery(scenario, opening, side, width)]
    for rule in opening.rules:
        if plans := [
            _plan(setting, force) for setting in rule.settings if setting.label and isinstance(force, setting.part)
        ]:
            blocks += [heading(f"{rule.title} ({rule.id})", width), *paragraph(" ".join(plans), width, _PROSE)]
    for marks in paged(blocks, paper.body):
        yield paper.titled(f"Secret: {side.label} orders · {scenario.name}", marks)


def _boxes(count: int) -> str:
    return "☐" * count if 0 < count <= _MOST_BOXES else str(count)


def _start(unit: Unit) -> str:
    if unit.carrier:
        return f"aboard {unit.carrier}"
    due = unit.tag(Due)
    return unit.hex + (f", facing {unit.facing}" if unit.facing else "") + (f", on turn {due.turn}" if due else "")


def _equipment(opening: State, unit: Unit) -> str:
    if unit.is_decoy:
        return f"nothing; moves as {'foot' if unit.on_foot else 'a vehicle'}"
    items = [opening.tables.weapon_name(weapon) for weapon in unit.type.weapons]
    items += [f"room for {count_of(unit.type.carries, 'team')}"] if unit.type.carries else []
    remarks = (
        f"{remark.text} {_boxes(remark.boxes)}" if 0 < remark.boxes <= _MOST_BOXES else remark.text
        for remark in unit.remarks(opening)
    )
    return "; ".join(filter(None, [", ".join(items), *remarks]))


def _plan(setting: Setting[Any], force: Force) -> str:
    value = setting.of(force)
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, dict):
        value = ", ".join(f"{key} ({each})" for key, each in value.items())
    elif isinstance(value, tuple):
        value = ", ".join(map(str, value))
    return f"{setting.label}: {'none' if value in (None, '') else value}."


def _mines(force: Force, deployment: Deployment | None) -> str:
    laid = f"Laid at {', '.join(force.mines)}." if force.mines else "None are laid."
    if not (deployment and deployment.mines):
        return laid
    where = "your set-up zone" if deployment.mine_zone == deployment.zone else _runs_down_columns(deployment)
    return f"{laid} You may instead lay {count_of(deployment.mines, 'minefield')} in all, within {where}."


def _runs_down_columns(deployment: Deployment) -> str:
    """``0304–0309, 0405``."""
    zone = deployment.mine_zone
    hexes = sorted(zone, key=lambda hex: (hex.column, hex.row))
    tops = [hex for hex in hexes if hex.neighbours[0] not in zone]
    bottoms = [hex for hex in hexes if hex.neighbours[3] not in zone]
    return ", ".join(top if top == bottom else f"{top}–{bottom}" for top, bottom in zip(tops, bottoms, strict=True))


def _artillery(scenario: Scenario, opening: State, side: Side, width: float) -> list[Block]:
    counts_shells = any(aid.counts_shells for _, aid in aids(scenario))
    rows = [
        (battery.key, battery.plan.type, _targets(opening, battery), _missions(opening, battery, counts_shells))
        for battery in batteries_of(opening, side)
    ]
    if not rows:
        return paragraph("None.", width, _PROSE)
    replots = side in opening.all(Deployment) and listing_batteries(opening, side)
    replotting = "You may change these lists before play." if replots else ""
    return [
        *table(("Battery", "Type", "Listed targets", "Missions"), rows, width),
        *paragraph(replotting, width, _PROSE),
    ]


def _targets(opening: State, battery: Battery) -> str:
    fpf = battery.plan.fpf if HouseRule.TARGET_LISTS in opening.options.house_rules else None
    return ", ".join(f"FPF {hex}" if hex == fpf else hex for hex in battery.plan.targets) or "none"


def _missions(opening: State, battery: Battery, counts_shells: bool) -> str:
    lays_mines = opening.tables.artillery.guns[battery.plan.type].lays_mines
    usable = [kind for kind in opening.rules.loads if lays_mines or kind is not MissionKind.MINES]
    rations = [f"{kind} {_boxes(left)}" for kind, left in battery.left.items() if left and kind in usable]
    if counts_shells:
        if spare := battery.shells[MissionKind.HE] % battery.per_mission:
            rations.append(f"spare shells {_boxes(spare)}")
        if battery.left[MissionKind.HE]:
            rations.append(f"ranging shells {_boxes(battery.per_mission)} for each he")
    return ", ".join(rations)
