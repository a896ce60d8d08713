"""H3: evasive manoeuvre."""

from collections.abc import Mapping
from typing import Any

from firefight.board import Direction, Hex
from firefight.engine.cards import signed
from firefight.engine.scenario import HouseRule
from firefight.engine.words import count_of
from firefight.game.game import Game
from firefight.rules.base.going import allowance
from firefight.rules.evasive import EvasiveNumbers
from firefight.rules.schema import MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import (
    EITHER_WAY,
    Role,
    Ruling,
    Scene,
    by_step,
    cast,
    odd_one_out,
    one_and_three,
)
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import (
    CARRIER,
    GUN,
    LAYER,
    MIDDLE,
    MOVING,
    SIZE,
    TANK,
    TEAM,
    Stage,
    refusal_of,
    require,
    straight,
    template,
)
from firefight.training.quiz.sums import ask_column, duel, move, reach, reach_with, shift_of, step_costs


@template("as it moves", "next fire phase", "kept still", "a turn too late")
def column(stage: Stage) -> QuizQuestion:
    numbers, mover = EvasiveNumbers.of(stage.base), stage.foe()
    firer, _ = duel(stage, stage.dice.choice([TANK, GUN, TEAM])[stage.side])
    # It comes from the firer's side of any woods, so that a guided weapon has seen the hex just left (B8).
    start = MIDDLE if stage.case == "kept still" else MIDDLE.neighbour(MIDDLE.sides_toward(firer.hex or MIDDLE)[0])
    evading = [f"evade {mover}", "pass", move(mover, [MIDDLE])]
    story, orders = {
        "as it moves": (f"{mover} is evading, and has just entered its hex. This is opportunity fire.", evading),
        "next fire phase": (
            f"{mover} evaded and moved in turn 1. It is turn 2's fire phase.",
            [*evading, "until 2 fire", "pass"],
        ),
        "kept still": (
            f"{mover} declared evasion in turn 1, but entered no hex. It is turn 2's fire phase.",
            [evading[0], "until 2 fire", "pass"],
        ),
        "a turn too late": (
            f"{mover} evaded and moved in turn 1, and did neither in turn 2. It is turn 3's fire phase.",
            [*evading, "until 3 fire", "pass"],
        ),
    }[stage.case]
    map = stage.any_ground()
    target, options = UnitPlan(mover, TANK[stage.enemy], start), stage.options(HouseRule.EVASIVE)
    game = stage.game(map, [firer], [target], orders, options, MOVING, first=stage.enemy)
    order, lost = f"fire {firer.id} {mover}", numbers.points_lost
    if shift_of(game.preview(order), "evasive"):
        lesson = "Evasion lasts until the next movement phase begins."
        errors = [
            (-lost - numbers.shift, f"That takes off its cost in MP, {lost:g}. The shift is {signed(numbers.shift)}.")
        ]
    else:
        require(numbers.shift)
        lesson = {"kept still": "A vehicle that enters no hex loses its marker."}.get(
            stage.case, "Evasion ends as the next movement phase begins."
        )
        errors = [(numbers.shift, f"That counts {mover} as evading. {lesson}")]
    if stage.case != "as it moves":
        errors.append((stage.tables.shifts.moving, "That counts a moving target, which is only for opportunity fire."))
    return ask_column(stage, game, order, story, ["evasive"], errors, lesson)


@template("road", "woods", "a friend evades", needs_board=True)
def how_far(stage: Stage) -> QuizQuestion:
    size, numbers, unit = (15, 7), EvasiveNumbers.of(stage.base), stage.own()
    row = stage.dice.randint(3, 5)
    hexes = [Hex.at(column, row) for column in range(stage.dice.randint(1, 2), size[0] + 1)]
    woods = tuple(stage.dice.sample(hexes[1:5], 1)) if stage.case == "woods" or stage.dice.random() < 0.4 else ()
    on_road = stage.case == "road" or (stage.case != "woods" and stage.dice.random() < 0.5)
    map = MapPlan(size, woods=woods, roads=(tuple(hexes),) if on_road else ())
    own = [UnitPlan(unit, TANK[stage.side], hexes[0]), UnitPlan(stage.own(2), TANK[stage.side], Hex.at(1, row + 2))]
    evader = stage.own(2) if stage.case == "a friend evades" else unit

    def declared(who: str) -> Game:
        return stage.game(map, own, (), [f"evade {who}", "pass"], stage.options(HouseRule.EVASIVE), MOVING)

    evading, free = declared(unit), declared(stage.own(2))
    game = evading if evader == unit else free
    answer = reach(game, unit, hexes[1:])
    require(0 < answer < len(hexes) - 1)
    points, less = (allowance(one.view(), one.view().units[unit]) for one in (free, evading))
    usual, dearer = (step_costs(one, unit, hexes[1:]) for one in (free, evading))
    if evader == unit:
        why = f"Evading, {unit} has {less:g} MP and pays each hex's own cost, so it reaches {hexes[answer]}."
        slips = [
            (
                reach_with(points, dearer),
                f"That keeps all {points:g} MP, but an evader has {numbers.points_lost:g} less.",
            ),
            (reach_with(less, usual), "That takes the road rate, which an evader gives up."),
            (reach_with(points, usual) if on_road else -1, "That moves it as if it were not evading at all."),
            (reach_with(points + numbers.shift, dearer), "That takes the shift for shots at it from its MP."),
            (reach_with(points + numbers.points_lost, dearer), "That gives an evader more MP, but it has less."),
            (reach_with(numbers.points_lost, dearer), "That takes the MP that it loses for all that it has."),
            (reach_with(less / 2, dearer), f"That halves its MP, but it loses only {numbers.points_lost:g}."),
        ]
    else:
        why = (
            f"Only {evader} pays for evading. "
            f"{unit} has its {points:g} MP at the usual rates, and reaches {hexes[answer]}."
        )
        slips = [
            (reach_with(less, dearer), f"That has {unit} evade too, but only the vehicle that declared does."),
            (reach_with(points, dearer), f"That denies {unit} the road rate, which only an evader gives up."),
            (reach_with(less, usual), f"That takes MP from {unit}, though it is not evading."),
        ]
    if woods and not (on_road and evader != unit):
        slips.append(
            (
                reach_with(less if evader == unit else points, [min(dearer)] * len(dearer)),
                "That charges the woods as clear.",
            )
        )
    slips.append((answer - 1, "That pays for the hex it starts in. Only those entered cost MP."))
    slips.append((answer + 1, "That enters one more hex than it can pay for."))
    way = "the road" if on_road else f"row {row:02}"
    text = (
        f"Only {evader} has declared evasion. A tank has {points:g} MP. "
        f"Which is the furthest hex east along {way} that {unit} can reach?"
    )
    return by_step(
        stage,
        Scene(text, game, "", (unit,), tuple(hexes[1:])),
        hexes,
        answer,
        why,
        [slip for slip in slips if slip[0] > 0],
    )


@template(*EITHER_WAY)
def who_may_declare(stage: Stage) -> QuizQuestion:
    side = stage.side
    candidates: list[tuple[str, Mapping[str, Any]]] = [
        ("a tank that moved last turn", {"type": TANK[side], "moved_on": 1}),
        ("a carrier", {"type": CARRIER[side]}),
        ("a tank that fired last turn", {"type": TANK[side], "fired_on": 1}),
        ("a tank with a firepower kill", {"type": TANK[side], "status": ("firepower_kill",)}),
        ("a tank that fired this turn", {"type": TANK[side], "acted": "fired", "fired_on": 2}),
        ("a suppressed carrier", {"type": CARRIER[side], "status": ("suppressed",)}),
        ("a tank with a mobility kill", {"type": TANK[side], "status": ("mobility_kill",)}),
        ("a team on foot", {"type": TEAM[side]}),
        ("a bridge layer", {"type": LAYER[side]}),
    ]

    def lined_up(plans: list[Mapping[str, Any]]) -> Game:
        own = [UnitPlan(stage.own(n), hex=Hex.at(2 + n % 8, 4 + n // 8), **plan) for n, plan in enumerate(plans, 1)]
        return stage.game(MapPlan(SIZE), own, options=stage.options(HouseRule.EVASIVE), start=Start(2, "movement"))

    everyone = lined_up([plan for _, plan in candidates])
    verdicts = [not refusal_of(everyone, f"evade {stage.own(n + 1)}") for n in range(len(candidates))]
    roles = cast(
        stage, [Role(story, allowed, "", plan) for (story, plan), allowed in zip(candidates, verdicts, strict=True)]
    )
    game = lined_up([role.plan for role in roles])
    rulings = [role.ruling(stage.own(n), refusal_of(game, f"evade {stage.own(n)}")) for n, role in enumerate(roles, 1)]
    able = "It is a tank or APC, and nothing that has befallen it bars it."
    rulings = [one._replace(why=f"{one.why} {able}") if one.holds else one for one in rulings]
    scene = Scene(f"The movement phase is beginning. Which unit {stage.case} declare evasion?", game)
    return odd_one_out(stage, scene, rulings, stage.case == "may")


@template(*EITHER_WAY)
def the_price(stage: Stage) -> QuizQuestion:
    unit, team, foe, way = stage.own(), stage.own(2), stage.foe(), stage.dice.choice([Direction.N, Direction.S])
    start = Hex.at(stage.dice.randint(4, 7), 9 if way is Direction.N else 1)
    road, aside = straight(start, way, 8), start.neighbour(way.turned(1))
    own = [UnitPlan(unit, CARRIER[stage.side], start), UnitPlan(team, TEAM[stage.side], carrier=unit)]
    enemy = [UnitPlan(foe, TEAM[stage.enemy], aside.neighbour(way))]
    map, declared = MapPlan(SIZE, roads=((start, *road),)), [f"evade {unit}", "pass"]

    def after(*orders: str) -> Game:
        return stage.game(map, own, enemy, [*declared, *orders], stage.options(HouseRule.EVASIVE), MOVING)

    game, next_turn = after(), after(move(unit, road[:1]), "until 2 fire")
    furthest, points = reach(game, unit, road), allowance(game.view(), game.view().units[unit])
    require(0 < furthest < len(road))
    rate = f"It has {points:g} MP, and may follow a road at the hexes' own cost."
    deeds = [
        (f"Drive {count_of(furthest, 'hex')} along the road", game, move(unit, road[:furthest]), rate),
        (f"Drive {count_of(furthest + 1, 'hex')} along the road", game, move(unit, road[: furthest + 1]), rate),
        (f"Overrun {foe}", game, f"overrun {unit} {aside} {enemy[0].hex}", ""),
        ("Move a hex and fire from a short halt", game, f"{move(unit, road[:1])} halt", ""),
        (
            f"Move a hex and unload {team}",
            game,
            f"{move(unit, road[:1])} unload",
            "Evading does not stop it unloading.",
        ),
        ("Leave the road", game, move(unit, [aside]), "An evader may go wherever its MP take it."),
        ("Fire in the next fire phase", next_turn, f"fire {unit} {foe}", "It keeps the use of its own weapons then."),
        (f"Have {team} fire from aboard next turn", next_turn, f"fire {team} {foe} with rifles", ""),
    ]
    rulings = []
    for text, position, order, lesson in deeds:
        refusal = refusal_of(position, order)
        rulings.append(Ruling(text, not refusal, f"{refusal.reason if refusal else 'It may.'} {lesson}".strip()))
    reacting = after("pass", move(foe, [aside]))
    asked = reacting.deciding is stage.side and not refusal_of(reacting, f"fire {unit} {foe}")
    rule = "An evader may take reaction fire." if asked else "A vehicle that declares takes no reaction fire."
    require(asked == EvasiveNumbers.of(stage.base).reaction_fire)
    rulings.append(Ruling(f"Take opportunity fire at {foe}", asked, rule))
    wanted = stage.case == "may"
    scene = Scene(
        f"{unit} carries {team}, and has declared evasion. Which of these {'may it' if wanted else 'may it not'} do?",
        game,
        "",
        (unit,),
    )
    return odd_one_out(stage, scene, one_and_three(stage, rulings, wanted), wanted)
