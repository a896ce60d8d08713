"""Halved fire: the chance of a kill at night or when ammunition runs low, and whether a result stands."""

from collections.abc import Iterator
from random import Random

from msgspec import structs

from firefight.engine.scenario import Darkness
from firefight.engine.shots import Odds
from firefight.engine.words import Result, Side, count_of, listed
from firefight.game.game import Game
from firefight.rules.schema import MapPlan
from firefight.training.quiz.optional import (
    AMMUNITION,
    FIRE,
    start_with_flares,
    with_night_sights,
    with_turns_of_fire,
)
from firefight.training.quiz.question import Case, DraftQuestion, Judgement, among, yes_or_no
from firefight.training.quiz.staging import DUEL_SIZE, MIDDLE, TANK, any_side, duel, name, options, stage

_NIGHT = "All direct fire is halved at night, even at a lit target or with night sights."
_COSTS = (
    f"Aimed fire uses {AMMUNITION.aimed} turn of fire and area fire {AMMUNITION.area}, "
    "and only shots after the last are halved."
)
_CONFIRMING = (
    f"Night and low ammunition each ask for a d6, and a result stands only if all show {FIRE.confirm_needs} or more."
)


def chance_at_night(dice: Random) -> DraftQuestion:
    side = any_side(dice)
    firer, target = duel(dice, side, TANK[side])
    story, flares, sights = dice.choice(
        [
            ("It is night.", (), False),
            ("It is night, and a flare lights the target.", (MIDDLE,), False),
            (f"It is night, and {firer.id} has night sights.", (), True),
        ]
    )
    own, rules = [with_night_sights(firer, sights)], options(night=Darkness.MOONLIT)
    game = stage(side, _ground(dice), rules, own, [target], start=start_with_flares(flares))
    return _ask_the_chance(dice, side, game, story, _NIGHT)


def chance_when_short(dice: Random) -> DraftQuestion:
    side, shots = any_side(dice), [dice.choice(["aimed", "area"]) for _ in range(dice.randint(1, 2))]
    firer, target = duel(dice, side, TANK[side])
    turns = dice.randint(len(shots), 2 * len(shots) + 1)
    orders = []
    for turn, shot in enumerate(shots, 2):
        orders += [f"fire {firer.id} {target.id}" if shot == "aimed" else f"area {firer.id} {MIDDLE}"]
        orders += [f"until {turn} fire"]
    game = stage(side, _ground(dice), options(ammo=turns), [firer], [target], orders)
    used = " and then ".join(f"{shot} fire for a turn" for shot in shots)
    story = f"{firer.id} began with {count_of(turns, 'turn')} of fire, and has used {used}."
    return _ask_the_chance(dice, side, game, story, _COSTS)


def stands_at_night(dice: Random) -> DraftQuestion:
    return yes_or_no(dice, lambda: _kill_to_confirm(dice, night=True, low=False), _is_destroyed)


def stands_when_low(dice: Random) -> DraftQuestion:
    night = dice.random() < 0.5
    return yes_or_no(dice, lambda: _kill_to_confirm(dice, night=night, low=True), _is_destroyed)


def _ground(dice: Random) -> MapPlan:
    return MapPlan(DUEL_SIZE, woods=dice.choice([(), (MIDDLE,)]))


def _ask_the_chance(dice: Random, side: Side, game: Game, story: str, rule: str) -> DraftQuestion:
    firer, target = name(side), name(side.enemy)
    order, tables = f"fire {firer} {target}", game.scenario.tables
    odds: Odds = game.preview(order)
    whole = structs.replace(odds, halvings=()).chances(tables)[Result.K]
    text = (
        f"{story} {firer} fires at {target} on column {odds.column}, where {whole:g} throws in 36 give a K. "
        f"What is its chance of destroying {target}?"
    )
    answer = _in_36(odds.chances(tables)[Result.K])
    verdict = f"A K must be confirmed on {FIRE.confirm_needs}+" if odds.halvings else "This shot is not halved"
    explanation = f"{rule} {verdict}, so the chance is {answer}."
    mistakes: dict[str, str] = {}
    for ways, why in _slips(game, odds, whole, rule):
        mistakes.setdefault(_in_36(ways), why)
    choices = among(dice, answer, explanation, mistakes)
    return DraftQuestion("chance", text, game, order, (firer, target), (), choices, explanation)


def _in_36(ways: float) -> str:
    return f"{ways:g} in 36"


def _slips(game: Game, odds: Odds, whole: float, rule: str) -> Iterator[tuple[float, str]]:
    cut = structs.replace(odds, halvings=(), column=(odds.column + 1) // 2).chances(game.scenario.tables)[Result.K]
    if odds.halvings:
        yield whole, f"That leaves the fire whole. {rule}"
        yield whole / 4, "That halves twice, and there is only one reason to halve."
        yield cut, "That halves the column, which does far more than halve the chance. The column stays as it is."
    else:
        yield whole / 2, f"That halves too soon. {rule}"
        yield cut, f"That halves too soon, and halves the column instead of the chance. {rule}"
    if game.scenario.options.ammo:
        yield 0, "That has it unable to fire, but a gun that is low on ammunition still fires."


def _kill_to_confirm(dice: Random, night: bool, low: bool) -> Case:
    side, rolled = any_side(dice), tuple(dice.randint(2, 6) for _ in filter(None, (night, low)))
    firer, target = duel(dice, side, TANK[side])
    rules = options(night=Darkness.MOONLIT if night else Darkness.OFF, ammo=low)
    own = [with_turns_of_fire(firer, 0 if low else None)]
    game = stage(side, _ground(dice), rules, own, [target], attack=2, confirm=rolled)
    story = "It is night." if night else "It is day."
    if low:
        story += f" {firer.id} is low on ammunition."
    shown = listed([f"a {die}" for die in rolled])
    text = (
        f"{story} {firer.id} fires at {target.id} and rolls a K, and then {shown} to confirm. Is {target.id} destroyed?"
    )
    wrong_yes = f"A {min(rolled)} is under {FIRE.confirm_needs}, so the shot has no effect."
    wrong_no = f"No die is under {FIRE.confirm_needs}, so the K stands."
    order = f"fire {firer.id} {target.id}"
    return Case(text, game, order, (firer.id, target.id), (), _CONFIRMING, wrong_yes, wrong_no)


def _is_destroyed(case: Case) -> Judgement:
    game = Game(case.game.scenario)
    game.play(case.order)
    return game.state.units[case.units[1]].destroyed, ""
