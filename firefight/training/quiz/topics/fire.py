"""B5: the column of a shot."""

from msgspec import structs

from firefight.board import Hex
from firefight.engine.cards import signed
from firefight.engine.scenario import MOST_HEXES_ACROSS
from firefight.engine.shots import Odds
from firefight.engine.words import count_of
from firefight.rules.base.cover import cover_shift, covers
from firefight.rules.schema import MapPlan, UnitPlan
from firefight.training.quiz.offering import Scene, Slip, by_number
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import (
    CARRIER,
    GUN,
    MIDDLE,
    MOVING,
    TANK,
    TEAM,
    Stage,
    require,
    straight,
    template,
)
from firefight.training.quiz.sums import any_duel, ask_column, duel, move, shift_of

_GROUND = {"woods": "in woods", "town": "in a town", "improved": "in an improved position"}


@template("woods", "town", "improved", "defilade", "two covers")
def in_cover(stage: Stage) -> QuizQuestion:
    on_foot = stage.dice.random() < 0.5
    firer, target = any_duel(stage, on_foot)
    fold = MIDDLE.sides_toward(firer.hex or MIDDLE)[0]
    kinds = ["woods", stage.dice.choice(["improved", "defilade"])] if stage.case == "two covers" else [stage.case]
    map = stage.covered_by(kinds, fold)
    game, order = stage.game(map, [firer], [target]), f"fire {firer.id} {target.id}"
    best = shift_of(game.preview(order), "cover")
    each = [term.value for term in covers(game.view(), MIDDLE, on_foot, firer.hex, False)]
    other = sum(term.value for term in cover_shift(game.view(), MIDDLE, not on_foot, firer.hex))
    errors: list[Slip] = [(other - best, f"That takes the cover that {'a vehicle' if on_foot else 'foot'} would have.")]
    if len(each) > 1:
        errors.append((sum(each) - best, "That adds both covers, but only the best one counts."))
        errors.append((max(each) - best, "That takes the lesser cover, but the best one counts."))
    for kind, where in _GROUND.items():
        value = getattr(stage.tables.profile(on_foot).cover, kind)
        errors.append((value - best, f"That takes {signed(value)}, which is for a target {where}."))
    where = " and ".join(_GROUND.get(kind, f"behind defilade on its {fold} hexside") for kind in kinds)
    story = f"{target.id} is {'a team on foot' if on_foot else 'a vehicle'}, {where}."
    return ask_column(
        stage, game, order, story, ["cover"], errors, "Only the best cover counts." if len(each) > 1 else ""
    )


@template("at a limit", "just past a limit", "between limits")
def at_range(stage: Stage) -> QuizQuestion:
    dice, kind, foe = stage.dice, stage.dice.choice([TANK, CARRIER, GUN])[stage.side], stage.foe()
    quarry = dice.choice([TANK, CARRIER])[stage.enemy]
    weapon = dice.choice(stage.base.unit_types[kind].weapons)
    bands = stage.tables.weapons[weapon].bands(stage.base.unit_types[quarry].armour)
    require(len(bands) > 2)
    distance = dice.choice(sorted(bands)) + {"at a limit": 0, "just past a limit": 1}.get(stage.case, -2)
    require(0 < distance < MOST_HEXES_ACROSS - 3)
    here, there = Hex.at(2, 4), Hex.at(2 + distance, 4)
    own, enemy = UnitPlan(stage.own(), kind, here), UnitPlan(foe, quarry, there)
    game, order = stage.game(MapPlan((max(9, distance + 3), 7)), [own], [enemy]), f"fire {own.id} {foe} with {weapon}"
    odds: Odds = game.preview(order)
    row = ", ".join(f"{rating} out to {limit}" for limit, rating in sorted(bands.items()))
    text = (
        f"Against {foe}, {own.id}'s {stage.tables.weapon_name(weapon)} has ratings of {row} hexes. "
        f"{foe} is {count_of(distance, 'hex')} away. What is the rating?"
    )
    why = f"The rating is that of the first limit which the range does not pass, so it is {odds.rating}."
    slips = [
        (rating, f"That reads the rating out to {limit} hexes, but the range is {distance}.")
        for limit, rating in bands.items()
    ]
    return by_number(stage, Scene(text, game, order, (own.id, foe)), odds.rating, why, slips)


@template("suppressed", "short_halt", "on_the_move", "mounted")
def hampered(stage: Stage) -> QuizQuestion:
    firer, target = duel(stage, TANK[stage.side], nearest=3)
    shifts, own, orders, start = stage.tables.shifts, [firer], [], None
    order = f"fire {firer.id} {target.id}"
    errors: list[Slip] = []
    if stage.case == "suppressed":
        own, story = [structs.replace(firer, status=("suppressed",))], f"{firer.id} is suppressed."
    elif stage.case == "mounted":
        target = structs.replace(target, type=TEAM[stage.enemy])
        own = [
            UnitPlan(stage.own(2), CARRIER[stage.side], firer.hex),
            UnitPlan(firer.id, TEAM[stage.side], carrier=stage.own(2)),
        ]
        story, order = f"{firer.id} is aboard {stage.own(2)}.", f"{order} with rifles"
    else:
        limit = stage.tables.carrying.short_halt_points
        length = int(limit / stage.tables.vehicle.movement.clear) + stage.dice.choice(
            [-1, 0] if stage.case == "short_halt" else [1, 2]
        )
        require(length > 0)
        path = straight(firer.hex or MIDDLE, stage.way(), length)
        orders, start, target = [f"{move(firer.id, path)} halt"], MOVING, structs.replace(target, watch="hold")
        story = (
            f"{firer.id} has just moved, spending {length * stage.tables.vehicle.movement.clear:g} MP, "
            "and ends with a shot."
        )
        swapped = shifts.on_the_move - shifts.short_halt
        rule = f"A short halt is a move of {limit:g} MP or less."
        if stage.case == "short_halt":
            errors.append((swapped, f"That is fire on the move. {rule}"))
        else:
            errors.append((-swapped, f"That is a short halt. {rule}"))
        errors.append((shifts.moving, "That adds the shift for a moving target, but it is the firer that moved."))
    ground = stage.any_ground()
    game = stage.game(ground, own, [target], orders, start=start)
    odds: Odds = game.preview(order)
    value = shift_of(odds, stage.case)
    require(value)
    errors.append((-1 - value, f"That takes off 1, but the shift is {signed(value)}."))
    return ask_column(stage, game, order, story, [stage.case], errors)
