"""A1 and A2: ammunition, and the halved fire that it shares with N4."""

from collections.abc import Iterator

from msgspec import structs

from firefight.board import Hex
from firefight.engine.scenario import Darkness
from firefight.engine.shots import Odds
from firefight.engine.words import Result, Side, count_of, listed
from firefight.game.game import Game
from firefight.rules.ammunition import AMMO, AmmunitionNumbers, Supply
from firefight.rules.base.odds import FireNumbers
from firefight.rules.night import FRESH_FLARES, NIGHT_VISION
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import EITHER_WAY, Role, Scene, Slip, by_number, cast, odd_one_out
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import MIDDLE, SIZE, TANK, TEAM, Stage, refusal_of, require, template
from firefight.training.quiz.sums import any_duel, duel

_LAUNCHER = {Side.US: "law", Side.USSR: "rpg7"}
_LAPS = 2, 3, 4, 5, 6, 7, 8, 10
_ROUNDS = "Missiles, LAWs and RPGs are counted by the round, and have nothing to do with turns of fire."


def _costs(stage: Stage) -> str:
    numbers = AmmunitionNumbers.of(stage.base)
    return f"Aimed fire uses {count_of(numbers.aimed, 'turn')} of fire, and area fire {numbers.area}."


def _after_firing(stage: Stage, shots: list[str], turns: int, night: bool = False) -> Game:
    """A tank has taken those shots, one a turn, and missed."""
    firer, target = duel(stage, TANK[stage.side])
    orders = []
    for turn, shot in enumerate(shots, 2):
        orders += [
            f"fire {firer.id} {target.id}" if shot == "aimed" else f"area {firer.id} {MIDDLE}",
            f"until {turn} fire",
        ]
    options = stage.options(ammo=turns, night=Darkness.MOONLIT if night else Darkness.OFF)
    return stage.game(stage.any_ground(), [firer], [target], orders, options)


def _story(stage: Stage, shots: list[str], turns: int) -> str:
    used = listed(
        [f"{kind} fire in {count_of(shots.count(kind), 'turn')}" for kind in ("aimed", "area") if kind in shots]
    )
    return f"{stage.own()} began with {count_of(turns, 'turn')} of fire, and has used {used}."


def _supply(game: Game, unit: str) -> Supply:
    supply = game.view("umpire").units[unit].tag(Supply)
    assert supply
    return supply


@template()
def turns_left(stage: Stage) -> QuizQuestion:
    numbers, aimed, area = AmmunitionNumbers.of(stage.base), stage.dice.randint(1, 3), stage.dice.randint(1, 2)
    shots = ["aimed"] * aimed + ["area"] * area
    turns = aimed * numbers.aimed + area * numbers.area + stage.dice.randint(1, 10)
    game = _after_firing(stage, shots, turns)
    spent = [
        (len(shots) * numbers.aimed, "That charges area fire as aimed."),
        (len(shots) * numbers.area, "That charges aimed fire as area fire."),
        (aimed * numbers.area + area * numbers.aimed, "That has the two costs the wrong way round."),
        (aimed * numbers.aimed, "That makes area fire free."),
        (0, "That charges only for shots that hit."),
        (
            aimed * numbers.aimed + area * (numbers.area + numbers.aimed),
            "That charges area fire on top of a turn's aimed fire.",
        ),
        (aimed * numbers.aimed + area * 2 * numbers.area, "That doubles area fire's cost a second time."),
    ]
    scene = Scene(
        f"{_story(stage, shots, turns)} Every shot missed. How many turns of fire has it left?",
        game,
        "",
        (stage.own(),),
    )
    slips = [(turns - used, f"{mistake} {_costs(stage)}") for used, mistake in spent]
    return by_number(stage, scene, _supply(game, stage.own()).turns, _costs(stage), slips)


@template("low", "last turn of fire", "low at night")
def chance_when_short(stage: Stage) -> QuizQuestion:
    numbers, night = AmmunitionNumbers.of(stage.base), stage.case == "low at night"
    shots = [stage.dice.choice(["aimed", "area"]) for _ in range(stage.dice.randint(1, 2))]
    turns = sum(getattr(numbers, shot) for shot in shots) + (stage.case == "last turn of fire")
    game = _after_firing(stage, shots, turns, night)
    rule = f"{_costs(stage)} Only shots after the last is used are halved."
    return _ask_the_chance(stage, game, f"{'It is night. ' if night else ''}{_story(stage, shots, turns)}", rule)


@template("dark", "lit", "night sights")
def chance_at_night(stage: Stage) -> QuizQuestion:
    firer, target = any_duel(stage, on_foot=False)
    story = {"lit": ", and a flare lights the target", "night sights": f", and {firer.id} has night sights"}.get(
        stage.case, ""
    )
    own, start = (
        NIGHT_VISION.set(firer, stage.case == "night sights"),
        FRESH_FLARES.set(Start(), (MIDDLE,) if stage.case == "lit" else ()),
    )
    game = stage.game(stage.any_ground(), [own], [target], options=stage.options(night=Darkness.MOONLIT), start=start)
    rule = "All direct fire is halved at night, even at a lit target or with night sights."
    return _ask_the_chance(stage, game, f"It is night{story}.", rule)


def _ask_the_chance(stage: Stage, game: Game, story: str, rule: str) -> QuizQuestion:
    firer, target = stage.own(), stage.foe()
    order, needs = f"fire {firer} {target}", FireNumbers.of(stage.base).confirm_needs
    odds: Odds = game.preview(order)
    whole = structs.replace(odds, halvings=()).chances(stage.tables)[Result.K]
    require(whole)
    # The table has only a few chances, so their halves could be learnt by heart as the right answers.
    laps = stage.dice.choice(_LAPS)
    text = (
        f"{story} {firer} fires at {target} on column {odds.column}, where the chance of a K is {whole:g} in 36. "
        f"Of {36 * laps} shots just like this one, how many would destroy {target}, on average?"
    )
    chance = odds.chances(stage.tables)[Result.K]
    dice = [
        "This shot is not halved",
        f"A K must be confirmed with {needs} or more on a d6",
        f"A K must be confirmed with {needs} or more on each of two dice",
    ]
    answer = round(chance * laps, 6)
    require(answer % 1 == 0)
    why = f"{rule} {dice[len(odds.halvings)]}, so the chance is {chance:.3g} in 36, or {answer:g} in {36 * laps}."
    slips = [(round(ways * laps, 6), mistake) for ways, mistake in _wrong_chances(stage, odds, whole, rule)]
    scene = Scene(text, game, order, (firer, target))
    return by_number(stage, scene, answer, why, [slip for slip in slips if slip[0] % 1 == 0])


@template("low", "low at night")
def confirmed_when_short(stage: Stage) -> QuizQuestion:
    night = stage.case == "low at night"
    game = _after_firing(stage, ["aimed"], AmmunitionNumbers.of(stage.base).aimed, night)
    return _ask_how_many_stand(stage, game, f"{'It is night. ' if night else ''}{stage.own()} is low on ammunition.")


@template()
def confirmed_at_night(stage: Stage) -> QuizQuestion:
    firer, target = duel(stage, TANK[stage.side])
    game = stage.game(stage.any_ground(), [firer], [target], options=stage.options(night=Darkness.MOONLIT))
    return _ask_how_many_stand(stage, game, "It is night.")


def _ask_how_many_stand(stage: Stage, game: Game, story: str) -> QuizQuestion:
    firer, target, needs = stage.own(), stage.foe(), FireNumbers.of(stage.base).confirm_needs
    order = f"fire {firer} {target}"
    halvings = len(game.preview(order).halvings)
    # Every count of results that stand is as likely as another.
    luck = stage.dice.uniform(0.2, 0.9) ** (1 / halvings)
    faces = {True: range(needs, 7), False: range(1, max(2, needs))}
    throws = [
        [stage.dice.choice(faces[stage.dice.random() < luck]) for _ in range(halvings)]
        for _ in range(stage.dice.randint(4, 8))
    ]

    def standing(least: int) -> int:
        return sum(min(throw) >= least for throw in throws)

    why = f"A result stands only if {'its d6 shows' if halvings == 1 else 'both its dice show'} {needs} or more."
    slips = [
        (standing(needs + 1), f"That needs more than {needs} to confirm, but a {needs} will do."),
        (standing(needs - 1), f"That confirms on a {needs - 1}, but it takes a {needs}."),
        (standing(6), "That confirms only on a 6."),
        (sum(max(throw) < needs for throw in throws), "That has low dice confirm, but it takes high ones."),
        (sum(max(throw) >= needs for throw in throws), "That lets either die confirm, but both must."),
        (len(throws), "That lets every result stand, as if the fire were not halved."),
    ]
    rolled = ", ".join(" and ".join(map(str, throw)) for throw in throws)
    text = (
        f"{story} {len(throws)} shots like {firer}'s at {target} each roll a result. "
        f"The dice to confirm them show, shot by shot: {rolled}. How many results stand?"
    )
    return by_number(stage, Scene(text, game, order, (firer, target)), standing(needs), why, slips)


def _wrong_chances(stage: Stage, odds: Odds, whole: float, rule: str) -> Iterator[Slip]:
    needs, halvings = FireNumbers.of(stage.base).confirm_needs, len(odds.halvings)
    confirms, chances = (7 - needs) / 6, odds.chances(stage.tables)
    if halvings:
        yield whole, f"That leaves the fire whole. {rule}"
        yield whole * confirms ** (halvings + 1), "That halves once too often: once for each reason is all."
        yield whole * ((6 - needs) / 6) ** halvings, f"That needs more than {needs} to confirm, but a {needs} will do."
        yield whole * ((8 - needs) / 6) ** halvings, f"That confirms on a {needs - 1}, but it takes a {needs}."
    else:
        yield whole * confirms, f"That halves too soon. {rule}"
    if halvings > 1:
        yield whole * confirms, "That halves once, but night and low ammunition each ask for a die."
    cut = structs.replace(odds, halvings=(), column=(odds.column + 1) // 2).chances(stage.tables)[Result.K]
    yield cut, "That halves the column, which neither night nor low ammunition changes."
    yield 36 - chances[Result.NONE], "That counts every result, but only a K destroys."
    yield chances[Result.K] + chances[Result.KF] + chances[Result.KMS], "That counts Kf and Kms, but only a K destroys."
    if stage.rule == "A1":
        yield 0, "That has it unable to fire, but a gun that is low on ammunition still fires."


def _team(stage: Stage, number: int, hex: Hex, rounds: int, turns: int) -> UnitPlan:
    return AMMO.set(UnitPlan(stage.own(number), TEAM[stage.side], hex, rounds={_LAUNCHER[stage.side]: rounds}), turns)


@template()
def rounds_left(stage: Stage) -> QuizQuestion:
    dice, weapon, unit = stage.dice, _LAUNCHER[stage.side], stage.own()
    launched, shot = dice.randint(1, 2), dice.randint(1, 2)
    rounds, turns = launched + dice.randint(1, 4), dice.randint(3, 8)
    own = [_team(stage, 1, stage.at_range(MIDDLE, 2), rounds, turns)]
    enemy = [UnitPlan(stage.foe(), TANK[stage.enemy], MIDDLE), UnitPlan(stage.foe(2), TEAM[stage.enemy], MIDDLE)]
    shots = [f"fire {unit} {stage.foe()} with {weapon}"] * launched + [f"fire {unit} {stage.foe(2)} with rifles"] * shot
    orders = [order for turn, one in enumerate(shots, 2) for order in (one, f"until {turn} fire")]
    game, name = (
        stage.game(MapPlan(SIZE), own, enemy, orders, stage.options(ammo=True)),
        stage.tables.weapon_name(weapon),
    )
    slips = [
        (rounds - launched - shot, "That takes a round for rifle fire too."),
        (rounds - shot, "That takes rounds for the rifles in place of the launcher."),
        (rounds, "That uses a round only for a hit, but every shot uses one."),
        (rounds - 2 * launched, "That takes two rounds for a shot. Each uses one."),
        (_supply(game, unit).turns, "That is its turns of fire, which only its rifles use."),
        (turns - launched, f"That counts down from its turns of fire. {_ROUNDS}"),
    ]
    text = (
        f"{unit} began with {count_of(rounds, f'{name} round')} and {turns} turns of fire. It has fired the {name} in "
        f"{count_of(launched, 'turn')} and its rifles in {shot}, and always missed. How many rounds has it left?"
    )
    answer = _supply(game, unit).rounds[weapon]
    return by_number(
        stage,
        Scene(text, game, "", (unit,)),
        answer,
        f"Each shot uses one round, which leaves {answer}. {_ROUNDS}",
        slips,
    )


@template(*EITHER_WAY)
def who_has_a_round(stage: Stage) -> QuizQuestion:
    weapon, dice = _LAUNCHER[stage.side], stage.dice
    stocks = [(rounds, turns) for rounds in (0, dice.randint(1, 3)) for turns in (0, 1, dice.randint(2, 9))]
    roles = cast(
        stage,
        [
            Role(
                f"with {count_of(rounds, 'round')} and {count_of(turns, 'turn')} of fire",
                rounds > 0,
                _ROUNDS,
                {"rounds": rounds, "turns": turns},
            )
            for rounds, turns in stocks
        ],
    )
    hexes = dice.sample([hex for hex in MIDDLE.within(2) if hex.distance(MIDDLE) == 2], 4)
    own = [_team(stage, n + 1, hexes[n], **role.plan) for n, role in enumerate(roles)]
    game = stage.game(
        MapPlan(SIZE), own, [UnitPlan(stage.foe(), TANK[stage.enemy], MIDDLE)], options=stage.options(ammo=True)
    )
    rulings = [
        role.ruling(plan.id, refusal_of(game, f"fire {plan.id} {stage.foe()} with {weapon}"))
        for role, plan in zip(roles, own, strict=True)
    ]
    text = f"Which team {stage.case} fire its {stage.tables.weapon_name(weapon)} at {stage.foe()}?"
    return odd_one_out(stage, Scene(text, game, "", (stage.foe(),)), rulings, stage.case == "may")
