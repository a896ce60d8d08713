"""B5: the odds of direct fire. The client, the computer and the resolver all call ``odds_of``."""

from msgspec import structs

from firefight.engine.position import Position
from firefight.engine.rule import Rule
from firefight.engine.settings import Numbers
from firefight.engine.shots import AttackKind, Cost, Odds, Shot, column_for, hexes_off_map
from firefight.engine.spelling import plain
from firefight.engine.tables import ARMOUR_NAMES, Die
from firefight.engine.words import Refused, Term, count_of, listed
from firefight.rules.base.sight import require_sight


class FireNumbers(Numbers):
    key = "fire"
    confirm_needs: Die = 4


def odds_of(position: Position, shot: Shot, weapon: str | None = None) -> Odds:
    """The working for the named weapon, or else for the best. Raises ``Refused`` if there is no shot."""
    require_shot(position, shot)
    return _best_odds(position, shot, weapon)


def require_shot(position: Position, shot: Shot) -> None:
    """What any weapon needs."""
    _check_shot(position, shot)
    require_sight(position, shot.firer, shot.hex, shot.target)
    if shot.target and not shot.target.spotted:
        raise Refused("B4", f"{shot.target.id} has not been spotted.")


def odds_if_seen(position: Position, shot: Shot) -> Odds:
    """The odds that the shot would have if its target were in sight and spotted."""
    _check_shot(position, shot)
    return _best_odds(position, shot, None)


def shifts_of(position: Position, shot: Shot) -> tuple[Term, ...]:
    """The shifts that hold whichever weapon is fired."""
    return tuple(term for rule in position.rules.using(Rule.shifts) for term in rule.shifts(position, shot))


def _best_odds(position: Position, shot: Shot, weapon: str | None) -> Odds:
    firer = shot.firer
    weapons = [name for name in firer.type.weapons if weapon is None or plain(name) == plain(weapon)]
    if not weapons:
        raise Refused("B5", f"{firer.id} has no weapon '{weapon}': it carries {listed(firer.type.weapons)}.")
    armour = shot.target.type.armour if shot.target else "foot"
    weapons = [
        name for name in weapons if position.tables.weapons[name].bands(armour) or _lent_rating(position, shot, name)
    ]
    if not weapons:
        holder = f"{firer.id}'s {weapon} has no" if weapon else f"{firer.id} has no weapon with a"
        raise Refused("B5", f"{holder} rating against {ARMOUR_NAMES[armour]}.")

    shifts, distance = shifts_of(position, shot), shot.range
    shots, refusals = [], []
    for name in weapons:
        gun = position.tables.weapons[name]
        rating = gun.rating(armour, distance) if gun.bands(armour) else _lent_rating(position, shot, name)
        try:
            odds = _work_out(position, shot, name, rating, tuple(term for term in shifts if term.value))
            shots.append(completed(position, shot, name, odds))
        except Refused as refusal:
            refusals.append((rating is not None, refusal))
    if not shots:
        # A weapon that is in range has the reason that the player wants to hear.
        raise max(refusals, key=lambda pair: pair[0])[1]
    column = max(odds.column for odds in shots)
    best = [odds for odds in shots if odds.column == column]
    return best[0] if len(best) == 1 else min(best, key=lambda odds: _uses_a_round(position, odds))


def _lent_rating(position: Position, shot: Shot, weapon: str) -> int | None:
    lent = (rule.lent_rating(position, shot, weapon) for rule in position.rules.using(Rule.lent_rating))
    return next(filter(None, lent), None)


def completed(position: Position, shot: Shot, weapon: str, odds: Odds) -> Odds:
    """With what holds whichever rule worked the odds out."""
    hurdle, off_map = None, hexes_off_map(shot.firer, shot.target)
    for rule in position.rules.using(Rule.hurdle):
        hurdle = rule.hurdle(position, shot, weapon, hurdle)
    odds = with_bystanders(position, odds)
    return structs.replace(odds, hurdle=hurdle, off_map=off_map) if hurdle or off_map else odds


def with_bystanders(position: Position, odds: Odds) -> Odds:
    for rule in position.rules.using(Rule.bystanders):
        if bystanders := rule.bystanders(position, odds):
            return odds.among(bystanders)
    return odds


def shot_costs(position: Position, odds: Odds) -> list[Cost]:
    return [cost for rule in position.rules.using(Rule.shot_costs) for cost in rule.shot_costs(position, odds)]


def _uses_a_round(position: Position, odds: Odds) -> bool:
    return any(cost.by_the_round for cost in shot_costs(position, odds))


def _check_shot(position: Position, shot: Shot) -> None:
    firer, target = shot.firer, shot.target
    if not firer.type.weapons:
        raise Refused("B5", f"{firer.id} has no weapons.")
    if target and target.side is firer.side:
        raise Refused("B5", f"{target.id} is on {firer.id}'s own side.")
    for rule in position.rules.using(Rule.check_shot):
        rule.check_shot(position, shot)


def _work_out(position: Position, shot: Shot, name: str, rating: int | None, shifts: tuple[Term, ...]) -> Odds:
    firer, tables, distance = shot.firer, position.tables, shot.range
    for rule in position.rules.using(Rule.check_weapon):
        rule.check_weapon(position, shot, name)
    for rule in position.rules.using(Rule.own_odds):
        if odds := rule.own_odds(position, shot, name):
            return odds
    if rating is None:
        raise _out_of_range(position, shot, name)
    base = Term("rating", rating, "B5", f"Rating at {count_of(distance, 'hex')}")
    for rule in position.rules.using(Rule.weapon_shifts):
        shifts += tuple(rule.weapon_shifts(position, shot, name))
    on_foot = shot.kind is AttackKind.AREA or bool(shot.target and shot.target.on_foot)
    column = column_for(tables, on_foot, rating, shifts)
    if column < (first := tables.profile(on_foot).first_column):
        working = "".join(f", {term.brief} {term.value:+}" for term in shifts)
        reason = f"{firer.id}'s {tables.weapon_name(name)} would be on column {column} (rating {rating}{working})"
        raise Refused("B5", f"{reason}, and a shot needs column {first}.")
    return Odds(
        kind=shot.kind,
        by=firer.id,
        side=firer.side,
        target=shot.target.id if shot.target else None,
        weapon=name,
        origin=firer.hex,
        at=shot.hex,
        on_foot=on_foot,
        base=base,
        halvings=halvings_of(position, shot, name),
        shifts=shifts,
        column=column,
    )


def halvings_of(position: Position, shot: Shot, weapon: str) -> tuple[Term, ...]:
    terms = [term for rule in position.rules.using(Rule.halvings) for term in rule.halvings(position, shot, weapon)]
    return tuple(structs.replace(term, value=FireNumbers.of(position).confirm_needs) for term in terms)


def _out_of_range(position: Position, shot: Shot, name: str) -> Refused:
    weapon, distance = position.tables.weapons[name], shot.range
    if distance < weapon.min_range:
        limit = f"needs at least {count_of(weapon.min_range, 'hex')}"
    else:
        limit = f"reaches {count_of(max(weapon.bands(shot.target.type.armour if shot.target else 'foot')), 'hex')}"
    return Refused("B5", f"The range is {distance}, and {shot.firer.id}'s {position.tables.weapon_name(name)} {limit}.")
