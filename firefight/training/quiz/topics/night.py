"""N1 to N5: what can be seen at night. Ranges fall close to each limit, on both sides of it."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from firefight.board import Hex
from firefight.engine.scenario import MOST_HEXES_ACROSS, Darkness
from firefight.engine.shots import Odds
from firefight.engine.words import Refused, Side, count_of, listed
from firefight.game.game import Game
from firefight.rules.base.sight import obscurity
from firefight.rules.night import FLARES, FRESH_FLARES, NIGHT_VISION, Flare, NightNumbers
from firefight.rules.schema import BatteryPlan, Force, MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import (
    EITHER_WAY,
    Role,
    Ruling,
    Scene,
    Slip,
    by_number,
    cast,
    odd_one_out,
    one_and_three,
)
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import MIDDLE, SIZE, TANK, Stage, played_on, require, template
from firefight.training.quiz.sums import any_duel, ask_column

_SKIES = Darkness.OVERCAST, Darkness.MOONLESS, Darkness.MOONLIT
_ROWS = 7


def _numbers(stage: Stage) -> NightNumbers:
    return NightNumbers.of(stage.base)


def _limit(stage: Stage, sky: Darkness = Darkness.OVERCAST) -> int:
    limit: int = getattr(_numbers(stage), sky)
    return limit


def _tanks(stage: Stage, side: Side, places: Sequence[tuple[int, int]]) -> list[UnitPlan]:
    """Each is so many columns from the second, and in that row."""
    name = stage.own if side is stage.side else stage.foe
    require(all(0 <= east < MOST_HEXES_ACROSS - 3 for east, _ in places))
    return [UnitPlan(name(n), TANK[side], Hex.at(2 + east, row)) for n, (east, row) in enumerate(places, 1)]


def _game(
    stage: Stage,
    own: Sequence[UnitPlan],
    enemy: Sequence[UnitPlan],
    sky: Darkness = Darkness.OVERCAST,
    flares: tuple[Hex, ...] = (),
    turn: int = 1,
) -> Game:
    hexes = [*flares, *(plan.hex for plan in (*own, *enemy) if plan.hex)]
    require(
        all(
            hex.distance(other)
            for index, hex in enumerate(hexes[len(flares) :])
            for other in hexes[len(flares) :][:index]
        )
    )
    map = MapPlan((max(hex.column for hex in hexes) + 1, _ROWS))
    return stage.game(map, own, enemy, options=stage.options(night=sky), start=FRESH_FLARES.set(Start(turn), flares))


def _hidden(game: Game, viewer: str, target: str) -> Refused | None:
    view = game.view("umpire")
    return obscurity(view, view.units[viewer], view.units[target].hex, view.units[target])


def _sky_rule(stage: Stage) -> str:
    return f"Sight reaches {listed([f'{_limit(stage, sky)} hexes when {sky}' for sky in _SKIES])}."


@template(*_SKIES)
def furthest_seen(stage: Stage) -> QuizQuestion:
    sky = Darkness(stage.case)
    dice, limits = stage.dice, {other: _limit(stage, other) for other in _SKIES}
    # One tank suits each sky, so that no range is right without regard to the sky.
    suited = {max(1, limit - dice.randint(0, 2)) for limit in limits.values()}
    spare = {limit + step for limit in limits.values() for step in (-4, -3, 1, 2, 3) if limit + step > 0} - suited
    ranges = dice.sample([*sorted(suited), *dice.sample(sorted(spare), 4 - len(suited))], 4)
    enemy = _tanks(stage, stage.enemy, [(distance, 4) for distance in ranges])
    game = _game(stage, _tanks(stage, stage.side, [(0, 4)]), enemy, sky)
    seen = [distance for distance, plan in zip(ranges, enemy, strict=True) if not _hidden(game, stage.own(), plan.id)]
    require(seen)
    rulings = []
    for distance, plan in zip(ranges, enemy, strict=True):
        slip = "That takes too short a limit. " if distance in seen else "That takes too long a limit. "
        for other, limit in limits.items():
            if distance == max((one for one in ranges if one <= limit), default=0):
                slip = f"That takes the limit for when it is {other}. "
        why = f"{'' if distance == max(seen) else slip}{_sky_rule(stage)}"
        rulings.append(Ruling(f"{plan.id}, at {count_of(distance, 'hex')}", distance == max(seen), why))
    scene = Scene(
        f"The night is {sky}, and nobody has fired. Which is the furthest tank that {stage.own()} can see?",
        game,
        "",
        (stage.own(),),
    )
    return odd_one_out(stage, scene, rulings, True)


@template(*_SKIES)
def how_much_nearer(stage: Stage) -> QuizQuestion:
    sky, own, foe = Darkness(stage.case), stage.own(), stage.foe()
    distance = _limit(stage, sky) + stage.dice.randint(2, 18)
    game = _game(stage, _tanks(stage, stage.side, [(0, 4)]), _tanks(stage, stage.enemy, [(distance, 4)]), sky)
    view = game.view("umpire")
    nearer = next((n for n in range(distance) if not obscurity(view, view.units[own], Hex.at(2 + distance - n, 4))), 0)
    require(nearer)
    slips = [
        (
            max(0, distance - _limit(stage, other)),
            f"That takes the limit for {'an' if other is Darkness.OVERCAST else 'a'} {other} night.",
        )
        for other in _SKIES
    ]
    slips += [
        (nearer + 1, "That needs it inside the limit, but a unit at the limit itself is seen."),
        (nearer - 1, "That counts only the hexes between the two."),
        (distance - _numbers(stage).flare_light, "That takes the reach of a flare's light."),
        (distance - 1, "That has only neighbours see each other at night."),
        (
            max(0, distance - _numbers(stage).muzzle_flash),
            f"That takes the limit for a muzzle flash, but {foe} has not fired.",
        ),
    ]
    text = (
        f"The night is {sky}. {foe} is {distance} hexes from {own}, and has not fired. "
        "How many hexes nearer must it come to be seen?"
    )
    return by_number(stage, Scene(text, game, "", (own, foe)), nearer, _sky_rule(stage), slips)


def _flash_rule(stage: Stage) -> str:
    return f"A unit that fires can be seen out to {_numbers(stage).muzzle_flash} hexes, in that turn and the next."


@template(*EITHER_WAY)
def whose_flash(stage: Stage) -> QuizQuestion:
    turn, limit, rule = stage.dice.randint(4, 9), _limit(stage), _flash_rule(stage)
    roles = cast(
        stage,
        [
            Role(f"last fired in turn {turn}", True, rule, {"fired_on": turn, "acted": "fired"}),
            Role(f"last fired in turn {turn - 1}", True, rule, {"fired_on": turn - 1}),
            Role(
                "has never fired",
                True,
                "It is within the sky's limit.",
                {"hex": Hex.at(2 + stage.dice.randint(max(1, limit - 2), max(1, limit)), 4)},
            ),
            Role(f"last fired in turn {turn - 2}", False, rule, {"fired_on": turn - 2}),
            Role(f"last fired in turn {turn - 3}", False, rule, {"fired_on": turn - 3}),
            Role(f"moved in turn {turn - 1}", False, "Moving shows no flash.", {"moved_on": turn - 1}),
        ],
    )
    tanks = _tanks(stage, stage.enemy, [(limit + stage.dice.randint(1, 6), row) for row in (2, 3, 5, 6)])
    enemy = [structs.replace(plan, **role.plan) for plan, role in zip(tanks, roles, strict=True)]
    game = _game(stage, _tanks(stage, stage.side, [(0, 4)]), enemy, turn=turn)
    text = (
        f"It is turn {turn} of an overcast night. "
        f"Which tank can {stage.own()} {'see' if stage.case == 'may' else 'not see'}?"
    )
    return odd_one_out(
        stage,
        Scene(text, game, "", (stage.own(),)),
        _sightings(game, roles, [(stage.own(), plan.id) for plan in enemy], 1),
        stage.case == "may",
    )


def _sightings(game: Game, roles: Sequence[Role], pairs: Sequence[tuple[str, str]], named: int) -> list[Ruling]:
    """Each pair is a viewer and its target, and a choice is called after the one that is ``named``."""
    rulings, units = [], game.view("umpire").units
    for role, (viewer, target) in zip(roles, pairs, strict=True):
        story = f"at {count_of(units[viewer].hex.distance(units[target].hex), 'hex')}, which {role.story}"
        rulings.append(
            role._replace(story=story).ruling(
                (viewer, target)[named], _hidden(game, viewer, target), f"{viewer} sees {target}."
            )
        )
    return rulings


@template()
def flash_lasts(stage: Stage) -> QuizQuestion:
    first, distance, own, foe = (
        stage.dice.randint(1, 6),
        _limit(stage) + stage.dice.randint(1, 6),
        stage.own(),
        stage.foe(),
    )
    last = first + stage.dice.randint(1, 3)
    firer = structs.replace(_tanks(stage, stage.enemy, [(distance, 4)])[0], fired_on=last)
    games = {
        turn: _game(stage, _tanks(stage, stage.side, [(0, 4)]), [firer], turn=turn) for turn in range(last, last + 3)
    }
    seen = [turn for turn, game in games.items() if not _hidden(game, own, foe)]
    require(seen)
    slips = [
        (last, "That has the flash show only in the turn of the shot."),
        (first + 1, "That counts from its first shot, but each shot shows it afresh."),
        (first, "That has only its first shot show it, and only in that turn."),
        (last + 2, "That counts two turns after the shot, but the turn of the shot is the first of the two."),
        (last + _numbers(stage).flare_turns, "That has the flash last as long as an artillery flare."),
        (last + 4, "That allows two turns for each shot, and adds them up."),
    ]
    text = (
        f"The night is overcast, and {foe} is {distance} hexes from {own}. It fires in turns {first} and {last} only. "
        f"Which is the last turn in which {own} can see it?"
    )
    return by_number(stage, Scene(text, games[last], "", (own, foe)), max(seen), _flash_rule(stage), slips)


@template(*EITHER_WAY, needs_board=True)
def by_a_flare(stage: Stage) -> QuizQuestion:
    light, wanted, dice = _numbers(stage).flare_light, stage.case == "may", stage.dice
    east = light + dice.randint(3, 7)
    flare, viewer = Hex.at(2 + east, 4), _tanks(stage, stage.side, [(0, 4)])
    spots = [
        (east + step, dice.randint(2, 6))
        for step in (-light - 2, -light, 1, light - 1, light, light + 1, light + 2, light + 3)
    ]
    spots = [spot for spot in dict.fromkeys(spots) if spot[0] > 0]

    def rulings(places: list[tuple[int, int]]) -> tuple[Game, list[Ruling]]:
        enemy = _tanks(stage, stage.enemy, places)
        game, found = _game(stage, viewer, enemy, flares=(flare,)), []
        for plan in enemy:
            refusal, off = _hidden(game, stage.own(), plan.id), flare.distance(plan.hex or flare)
            seen = (
                f"{plan.id} is lit."
                if off <= light
                else f"{plan.id} is within the sky's limit, on the near side of the light."
            )
            rule = f"A flare shows all within {light} hexes of it, and its glare hides what lies beyond."
            found.append(
                Ruling(
                    f"{plan.id}, {count_of(off, 'hex')} from the flare",
                    not refusal,
                    f"{refusal.reason if refusal else seen} {rule}",
                )
            )
        return game, found

    _, many = rulings(spots)
    game, four = rulings(dice.sample([spots[many.index(one)] for one in one_and_three(stage, many, wanted)], 4))
    text = (
        f"The night is overcast, and a flare burns over {flare}. "
        f"Which tank can {stage.own()} {'see' if wanted else 'not see'}?"
    )
    return odd_one_out(stage, Scene(text, game, "", (stage.own(),), (flare,)), four, wanted)


@template("by hand", "by artillery")
def flare_lasts(stage: Stage) -> QuizQuestion:
    turn, turns, by_hand = stage.dice.randint(1, 8), _numbers(stage).flare_turns, stage.case == "by hand"
    hex, options = MIDDLE.neighbour(stage.way()), stage.options(night=Darkness.MOONLESS)
    own = Force(
        units=(FLARES.set(UnitPlan(stage.own(), TANK[stage.side], MIDDLE), 1),),
        batteries=(BatteryPlan("AB", "mortar", (hex,)),),
    )
    enemy = [UnitPlan(stage.foe(), TANK[stage.enemy], Hex.at(11, 1))]
    game = stage.game(
        MapPlan(SIZE),
        own,
        enemy,
        ["pass"] if not by_hand and stage.side is Side.USSR else [],
        options,
        Start(turn, "fire" if by_hand else "artillery"),
    )
    trial = played_on(game, [f"flare {stage.own()} {hex}" if by_hand else f"call AB {hex} flare"])
    while trial.deciding and not trial.view().all(Flare):
        trial.play("pass")
    require(trial.deciding)
    lit, answer = trial.view().turn, trial.view().all(Flare)[hex].last_turn
    slips = [
        (lit, "That has it go out in the turn in which it is lit."),
        (lit + 1, "That has it last as long as a muzzle flash."),
    ]
    if by_hand:
        story, why = (
            f"{stage.own()} fires a flare over {hex} in turn {turn}.",
            f"It burns {count_of(turns, 'turn')}, counting the one in which it is fired.",
        )
        slips += [(answer + 1, "That leaves out the turn in which it is fired, as for an artillery flare.")]
        slips += [
            (answer + 1 + stage.tables.artillery.listed_delay, "That waits for it to land, as for an artillery flare.")
        ]
    else:
        story, why = (
            f"A battery's flare lands on {hex} in turn {lit}'s artillery phase.",
            f"It burns through the {count_of(turns, 'turn')} after it lands.",
        )
        slips += [(answer - 1, "That counts the turn in which it lands, which is all but over.")]
        slips += [
            (answer + stage.tables.artillery.listed_delay, "That adds the mission's delay, but it has already landed.")
        ]
        slips += [
            (
                answer + stage.tables.artillery.unlisted_delay,
                "That adds an unlisted mission's delay, but it has already landed.",
            )
        ]
    slips.append((lit + _numbers(stage).flare_light, "That takes the reach of its light for the turns that it burns."))
    return by_number(
        stage,
        Scene(f"{story} Which is the last turn in which it gives light?", game, "", (), (hex,)),
        answer,
        why,
        slips,
    )


@template("dark", "lit", "night sights")
def column(stage: Stage) -> QuizQuestion:
    firer, target = any_duel(stage, stage.dice.random() < 0.5)
    story = {
        "lit": "It is night, and a flare lights the target.",
        "night sights": f"It is night, and {firer.id} has night sights.",
    }.get(stage.case, "It is night.")
    map = stage.any_ground(clear=False)
    start = FRESH_FLARES.set(Start(), (MIDDLE,) if stage.case == "lit" else ())
    own = [NIGHT_VISION.set(firer, stage.case == "night sights")]
    game = stage.game(map, own, [target], options=stage.options(night=Darkness.MOONLIT), start=start)
    order = f"fire {firer.id} {target.id}"
    lesson = "Night leaves the column alone, and asks for a die to confirm a result."
    return ask_column(stage, game, order, story, [], _halved(game.preview(order), lesson), lesson)


def _halved(odds: Odds, lesson: str) -> Iterator[Slip]:
    yield -(odds.rating // 2), f"That halves the rating. {lesson}"
    yield -(odds.column // 2), f"That halves the column. {lesson}"


@template(*EITHER_WAY)
def whose_sights(stage: Stage) -> QuizQuestion:
    limit, sights = _limit(stage), {NIGHT_VISION.key: True}
    span = limit + 6
    near = [{"hex": Hex.at(2 + span - max(1, limit - less), 4)} for less in (0, 2)]
    own_only = "Night sights serve only the unit that has them."
    roles = cast(
        stage,
        [
            Role("has night sights", True, "Night sights lift the sky's limit.", sights),
            Role(
                "has both night sights and flares", True, "Night sights lift the sky's limit.", sights | {FLARES.key: 2}
            ),
            *(Role("has no night sights", True, "Within the sky's limit it needs none.", plan) for plan in near),
            Role("has no night sights", False, own_only),
            Role("has no night sights", False, own_only),
            Role("has flares, but no night sights", False, "A flare shows nothing until it is fired.", {FLARES.key: 2}),
        ],
    )
    tanks = _tanks(stage, stage.side, [(stage.dice.randint(0, 4), row) for row in (2, 3, 5, 6)])
    own = [structs.replace(plan, **role.plan) for plan, role in zip(tanks, roles, strict=True)]
    game = _game(stage, own, _tanks(stage, stage.enemy, [(span, 4)]))
    text = (
        f"The night is overcast, and {stage.foe()} has not fired. "
        f"Which tank {'can' if stage.case == 'may' else 'cannot'} see it?"
    )
    rulings = _sightings(game, roles, [(plan.id, stage.foe()) for plan in own], 0)
    return odd_one_out(stage, Scene(text, game, "", (stage.foe(),)), rulings, stage.case == "may")


@template("see", "fail to see")
def how_many_seen(stage: Stage) -> QuizQuestion:
    limit, light, dice = _limit(stage), _numbers(stage).flare_light, stage.dice
    east = limit + light + 4
    groups = {
        "near": [max(1, limit - n) for n in range(dice.randint(0, 2))],
        "dark": [limit + 1 + n for n in range(dice.randint(1, 2))],
        "lit": [east + n for n in range(dice.randint(0, min(2, light)))],
        "beyond": [east + light + 1 + n for n in range(dice.randint(1, 2))],
    }
    ranges = [distance for group in groups.values() for distance in group]
    enemy, flare = _tanks(stage, stage.enemy, [(distance, 4) for distance in ranges]), Hex.at(2 + east, 4)
    game = _game(stage, [NIGHT_VISION.set(_tanks(stage, stage.side, [(0, 4)])[0], True)], enemy, flares=(flare,))
    answer = sum(not _hidden(game, stage.own(), plan.id) for plan in enemy)
    near, dark, lit, beyond = map(len, groups.values())
    slips = [
        (len(ranges), "That has night sights see through the flare's glare, which dazzles them too."),
        (near + lit, "That keeps to the sky's limit, which night sights lift."),
        (near + dark, "That has the flare hide what it lights."),
        (near, "That keeps to the sky's limit, and overlooks the flare."),
        (lit, "That has it see only what the flare lights."),
        (0, "That has a flare blind night sights altogether. It hides only what lies beyond its light."),
    ]
    if stage.case != "see":
        answer, slips = len(ranges) - answer, [(len(ranges) - seen, mistake) for seen, mistake in slips]
    text = (
        f"The night is overcast. {stage.own()} has night sights. In line from it are tanks at "
        f"{listed([*map(str, ranges)])} hexes, and a flare at {east}. How many tanks does it {stage.case}?"
    )
    why = (
        "Night sights lift the sky's limit, "
        f"but the glare hides the {count_of(beyond, 'tank')} more than {light} hexes past the flare."
    )
    return by_number(stage, Scene(text, game, "", (stage.own(),), (flare,)), answer, why, slips)
