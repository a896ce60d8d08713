"""May it fire, at night? Ranges fall close to each limit, on both sides of it."""

from random import Random

from firefight.board import Hex
from firefight.engine.scenario import Darkness
from firefight.engine.words import Side, count_of
from firefight.rules.schema import MapPlan, UnitPlan
from firefight.training.quiz.optional import (
    NIGHT,
    start_with_flares,
    with_night_sights,
)
from firefight.training.quiz.question import Case, DraftQuestion, yes_or_no
from firefight.training.quiz.staging import TANK, any_side, name, options, stage

_ROWS = 7


def _shot(
    dice: Random,
    side: Side,
    distance: int,
    story: str,
    lesson: tuple[str, str, str],
    sky: Darkness = Darkness.OVERCAST,
    sights: tuple[bool, bool, bool] = (False, False, False),
    orders: tuple[str, ...] = (),
    flare: int | None = None,
) -> Case:
    """``sights`` are the firer's, a friend's and the target's. ``flare`` is how far along the line one burns."""
    row, firer, target = dice.randint(3, 5), name(side), name(side.enemy)
    own = [
        with_night_sights(UnitPlan(firer, TANK[side], Hex.at(2, row)), sights[0]),
        with_night_sights(UnitPlan(name(side, 2), TANK[side], Hex.at(1, row + 2)), sights[1]),
    ]
    enemy = [with_night_sights(UnitPlan(target, TANK[side.enemy], Hex.at(2 + distance, row)), sights[2])]
    flares = () if flare is None else (Hex.at(2 + flare, row),)
    map = MapPlan((max(distance, flare or 0) + 3, _ROWS))
    game = stage(side, map, options(night=sky), own, enemy, orders, start=start_with_flares(flares))
    text = f"The night is {sky}, and {target} is {distance} hexes from {firer}. {story}".strip()
    text += f" May {firer} fire at {target}?"
    return Case(text, game, f"fire {firer} {target}", (firer, target), flares, *lesson)


def by_the_sky(dice: Random) -> DraftQuestion:
    lesson = (
        f"Sight reaches {NIGHT.moonlit} hexes when moonlit, {NIGHT.moonless} when moonless "
        f"and {NIGHT.overcast} when overcast.",
        "The gun has the range, but the crew cannot see so far under this sky.",
        "That takes too short a limit. A target at the limit itself is still seen.",
    )

    def make() -> Case:
        sky = dice.choices([Darkness.OVERCAST, Darkness.MOONLESS, Darkness.MOONLIT], [3, 2, 1])[0]
        return _shot(dice, any_side(dice), getattr(NIGHT, sky) + dice.randint(-2, 3), "", lesson, sky)

    return yes_or_no(dice, make)


def by_the_flash(dice: Random) -> DraftQuestion:
    lesson = (
        f"A unit that fires can be seen out to {NIGHT.muzzle_flash} hexes, in that turn and the next.",
        "The flash does not last so long, and the sky's limit is back.",
        "That keeps to the sky's limit, but the flash still shows the firer.",
    )

    def make() -> Case:
        side, fired, ago = any_side(dice), dice.randint(1, 4), dice.randint(0, 3)
        orders = (f"until {fired} fire", "pass", f"fire {name(side.enemy)} {name(side)}", f"until {fired + ago} fire")
        story = f"{name(side.enemy)} last fired in turn {fired}, and this is turn {fired + ago}."
        distance = NIGHT.overcast + dice.randint(1, 5)
        return _shot(dice, side, distance, story, lesson, sights=(False, False, True), orders=orders)

    return yes_or_no(dice, make)


def by_a_flare(dice: Random) -> DraftQuestion:
    light = NIGHT.flare_light
    lesson = (
        f"A flare shows everything within {light} hexes of it, and its glare hides whatever lies beyond that light.",
        "The target is outside the light, and a line that passes through the light is blocked.",
        "The flare lights the target, so neither its glare nor the sky's limit applies.",
    )

    def make() -> Case:
        distance, short = dice.randint(light + 4, 14), dice.randint(light - 2, light + 3)
        story = f"A flare burns on the line between them, {count_of(short, 'hex')} from the target."
        return _shot(dice, any_side(dice), distance, story, lesson, flare=distance - short)

    return yes_or_no(dice, make)


def by_night_sights(dice: Random) -> DraftQuestion:
    lesson = (
        "Night sights lift the sky's limit for the unit that has them, but do not see through glare.",
        "A firer needs night sights of its own, and even those are dazzled by a flare.",
        "The sky's limit does not bind a unit with night sights, and no glare is in the way.",
    )

    def make() -> Case:
        side, own, distance = any_side(dice), dice.random() < 0.65, NIGHT.overcast + dice.randint(1, 5)
        short = dice.choice([None, None, NIGHT.flare_light + dice.randint(-1, 2)])
        story = f"Only {name(side, 1 if own else 2)} has night sights."
        story += f" A flare burns {short} hexes short of {name(side.enemy)}." if short else ""
        flare = distance - short if short else None
        return _shot(dice, side, distance, story, lesson, sights=(own, not own, False), flare=flare)

    return yes_or_no(dice, make)
