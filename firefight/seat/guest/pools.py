"""G4's cards: a firefight's dice and exact chances."""

from __future__ import annotations

from collections.abc import Iterator

from firefight.engine.cards import Card, Note, Row, Spread, percent, signed
from firefight.engine.pools import SAVE_SIDES, SUCCESS, chance_to_pass
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.units import Unit
from firefight.engine.view import View
from firefight.rules.guest.firefights.pools import Pool
from firefight.rules.guest.firefights.teams import Figures, fighting_quality
from firefight.rules.guest.firefights.working import OPTIMUM_RANGES, longest_range, optimum_range


def pool_card(title: str, odds: Odds, pool: Pool) -> Card:
    prospect, wiped_out = pool.prospect, pool.prospect.casualties[-1]
    rows = [Row(term.label, str(term.value), term.rule) for term in pool.firepower[:1]]
    rows += [Row(_short(term.label), signed(term.value), term.rule) for term in pool.firepower[1:]]
    rows += [Row(term.label, f"to {term.value}", term.rule) for term in odds.halvings]
    if pool.sides:
        rows.append(Row(f"Firepower, hitting on {SUCCESS}+", f"{pool.dice}d{pool.sides}", total=True))
    else:
        rows.append(Row(f"Hits: half of the shells' {odds.column}", str(pool.dice), "G4", total=True))
    rows += [Row(term.label, signed(term.value), term.rule) for term in pool.saves]
    rows.append(Row(f"Each hit is saved on a d{SAVE_SIDES}", f"{pool.save_needs}+", total=True))
    morale = f"Morale d{pool.morale}: pinned {percent(prospect.pinned)}, suppressed {percent(prospect.suppressed)}."
    if wiped_out:
        morale += f" Wiped out {percent(wiped_out)}."
    hits = [Spread("Hits", prospect.hits)] if pool.sides else []
    return Card(title, rows=rows, spreads=[*hits, Spread("Casualties", prospect.casualties)], notes=[Note(morale)])


def _short(label: str) -> str:
    """So that the optimum range's figure fits at the largest text size."""
    return label.removeprefix("Within ").capitalize()


def firefight_ranges(view: View, unit: Unit) -> Iterator[str]:
    for weapon in unit.type.weapons if unit.tag(Figures) else ():
        if weapon in OPTIMUM_RANGES:
            name, optimum = view.tables.weapon_name(weapon), optimum_range(unit, weapon)
            yield f"At foot, {name}: out to {longest_range(view, weapon)}, and best within {optimum} (G4)."


def dice_for_columns(unit: Unit) -> str:
    """What a team's standing order means in a firefight."""
    counts_dice = unit.tag(Figures) and isinstance(unit.watch, int)
    return f" At foot it needs {unit.watch} or more dice (G4)." if counts_dice else ""


def chance_to_shoot_first(unit: Unit, firer: Unit) -> float:
    """Of the reaction test that ``unit`` makes against ``firer``."""
    own, other = fighting_quality(unit), fighting_quality(firer)
    return sum(chance_to_pass(own, max(SUCCESS, roll + 1)) for roll in range(1, other + 1)) / other


def exchange_notes(view: View, odds: Odds) -> Iterator[Note]:
    """Who may shoot first, if this shot is taken."""
    firer, target = view.units[odds.by], view.units.get(odds.target or "")
    if not (odds.pool and target):
        return
    if odds.kind is AttackKind.REPLY and firer.action:
        yield Note("It is on the move, so it fires after, with the figures that are left.", True, "G4")
    elif odds.kind is AttackKind.OPPORTUNITY:
        if target.fired_on < view.turn and any(weapon in OPTIMUM_RANGES for weapon in target.type.weapons):
            yield Note(f"{target.id} may return fire after this shot.", True, "G4")
    elif odds.kind is AttackKind.REPLY:
        first = percent(chance_to_shoot_first(firer, target))
        yield Note(f"{first} to shoot first. If not, it fires after, with the figures that are left.", True, "G4")
    elif not (target.action or target.suppressed or target.firepower_kill) and any(
        weapon in OPTIMUM_RANGES for weapon in target.type.weapons
    ):
        first = percent(chance_to_shoot_first(target, firer))
        yield Note(f"{target.id} has not acted, so it may fire back: {first} to shoot first.", True, "G4")
