"""Which column? The wrong choices are what the usual slips in the working would give."""

from collections.abc import Collection, Iterator
from random import Random

from firefight.board import DIRECTIONS, Hex
from firefight.engine.cards import signed
from firefight.engine.scenario import Darkness, HouseRule
from firefight.engine.shots import Odds
from firefight.engine.words import Side
from firefight.game.game import Game
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.optional import (
    EVASIVE,
    FACING,
    aspect_in_words,
    is_at_an_evader,
    is_flank_shot,
    start_with_flares,
)
from firefight.training.quiz.question import DraftQuestion, among
from firefight.training.quiz.staging import DUEL_SIZE, MIDDLE, TANK, any_side, duel, name, options, stage

_GUN = {Side.US: "m150", Side.USSR: "spg9_team"}


def facing(dice: Random) -> DraftQuestion:
    side = any_side(dice)
    firer, target = duel(dice, side, _GUN[side])
    sheltered = dice.choice([*MIDDLE.sides_toward(firer.hex or MIDDLE), *dice.sample(DIRECTIONS, 2)])
    map = MapPlan(DUEL_SIZE, woods=_woods(dice), defilade=(MIDDLE.side(sheltered),))
    return _ask(dice, side, stage(side, map, options(HouseRule.FACING), [firer], [target]), "")


def evading(dice: Random) -> DraftQuestion:
    side = any_side(dice)
    firer, _ = duel(dice, side, dice.choice([TANK[side], _GUN[side]]), nearest=3)
    # It comes from the firer's side of any woods, so that a guided weapon has seen the hex just left (B8).
    mover, start = name(side.enemy), MIDDLE.neighbour(MIDDLE.sides_toward(firer.hex or MIDDLE)[0])
    move, declare = f"move {mover} {MIDDLE}", f"evade {mover}"
    story, orders = dice.choice(
        [
            (f"{mover} is evading, and has just entered its hex. This is opportunity fire.", [declare, "pass", move]),
            (f"{mover} evaded and moved last turn. It is now the fire phase.", [declare, "pass", move, "until 2 fire"]),
            (
                f"{mover} declared evasion last turn but entered no hex. It is now the fire phase.",
                [declare, "until 2 fire"],
            ),
        ]
    )
    target = UnitPlan(mover, TANK[side.enemy], start if move in orders else MIDDLE)
    if "until 2 fire" in orders:
        orders.append("pass")
    map, rules = MapPlan(DUEL_SIZE, woods=_woods(dice)), options(HouseRule.EVASIVE)
    game = stage(side, map, rules, [firer], [target], orders, first=side.enemy, start=Start(phase="movement"))
    return _ask(dice, side, game, story)


def at_night(dice: Random) -> DraftQuestion:
    side = any_side(dice)
    firer, target = duel(dice, side, dice.choice([TANK[side], _GUN[side]]))
    story, flares = dice.choice([("It is night.", ()), ("It is night, and a flare lights the target.", (MIDDLE,))])
    rules = options(HouseRule.FACING, night=Darkness.MOONLIT)
    game = stage(
        side, MapPlan(DUEL_SIZE, woods=_woods(dice)), rules, [firer], [target], start=start_with_flares(flares)
    )
    return _ask(dice, side, game, story)


def _woods(dice: Random) -> tuple[Hex, ...]:
    return (MIDDLE,) if dice.random() < 0.4 else ()


def _ask(dice: Random, side: Side, game: Game, story: str) -> DraftQuestion:
    firer, target = name(side), name(side.enemy)
    order, tables = f"fire {firer} {target}", game.scenario.tables
    odds: Odds = game.preview(order)
    given = [
        f"{kind} {signed(getattr(tables.vehicle.cover, kind))}"
        for kind in ("woods", "defilade")
        if getattr(game.scenario.map, kind)
    ]
    given += [f"a moving target {signed(term.value)}" for term in odds.shifts if term.name == "moving"]
    aid = f" The base game's shifts: {', '.join(given)}." if given else ""
    # The counter hides most of the trees.
    whom = f"{target}, in woods," if game.state.units[target].hex in game.scenario.map.woods else target
    text = f"{story} {firer} fires at {whom} with a rating of {odds.base.value}.{aid} Which column?".strip()
    explanation = f"The working is {odds.in_words()}. {aspect_in_words(game.view(), odds)}".strip()
    slips: dict[float, str] = {}
    for column, why in _slips(game, odds):
        if 1 <= column <= max(tables.vehicle.results):
            slips.setdefault(column, why)
    mistakes = {f"Column {column:g}": slips[column] for column in _either_side(dice, odds.column, slips)}
    choices = among(dice, f"Column {odds.column}", explanation, mistakes)
    return DraftQuestion("column", text, game, order, (firer, target), game.scenario.map.defilade, choices, explanation)


def _either_side(dice: Random, answer: int, columns: Collection[float]) -> list[float]:
    """Up to three wrong columns, with any number of them below the answer, so that its rank is no clue."""
    below, above = [column for column in columns if column < answer], [column for column in columns if column > answer]
    wanted = min(3, len(below) + len(above))
    lower = dice.randint(max(0, wanted - len(above)), min(wanted, len(below)))
    return dice.sample(below, lower) + dice.sample(above, wanted - lower)


def _slips(game: Game, odds: Odds) -> Iterator[tuple[float, str]]:
    rules = game.scenario.options
    shifts = {term.name: term.value for term in odds.shifts}
    shift = sum(shifts.values())
    total = odds.rating + shift
    if odds.halvings:
        instead = "Night leaves the column alone, and asks for a die to confirm a result."
        yield (odds.rating + 1) // 2 + shift, f"That halves the rating. {instead}"
        yield (odds.column + 1) // 2, f"That halves the column. {instead}"
    if game.scenario.map.defilade and "cover" not in shifts:
        cover = game.scenario.tables.vehicle.cover.defilade
        yield total + cover, "That counts the defilade, but the shot does not cross its hexside."
    for term in odds.shifts:
        yield total - term.value, f"That leaves out a shift. {term.label}: {signed(term.value)}."
        yield total - 2 * term.value, f"That shifts the wrong way. {term.label}: {signed(term.value)}."
    if HouseRule.FACING in rules.house_rules:
        if is_flank_shot(odds):
            yield total - 1, f"That gives +1 for the flank or rear. It is {signed(FACING.flank_shift)}."
            yield total + 1, f"That gives +3. Flank and rear are both {signed(FACING.flank_shift)}."
        else:
            yield total + FACING.flank_shift, f"That counts a flank shot. {aspect_in_words(game.view(), odds)}"
            yield (
                total - FACING.flank_shift,
                "That takes something off for armour. No flank shot simply means no shift.",
            )
    if HouseRule.EVASIVE in rules.house_rules:
        if is_at_an_evader(odds):
            yield total + 1, f"That takes 1 for evading, which is its cost in MP. The shift is {signed(EVASIVE.shift)}."
            yield total + EVASIVE.shift, "That counts evading twice."
        else:
            yield total + EVASIVE.shift, "That counts evading, but a vehicle that enters no hex loses its marker."
        if "moving" not in shifts:
            yield total - 1, "That counts a moving target, which applies only to opportunity fire."
    if shifts:
        yield odds.rating, "That is the rating, with no shifts added."
