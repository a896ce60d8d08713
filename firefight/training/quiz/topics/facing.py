"""H4: facing and flank shots."""

from msgspec import structs

from firefight.board import DIRECTIONS, Direction, Hex
from firefight.engine.cards import signed
from firefight.engine.moves import Route
from firefight.engine.scenario import HouseRule
from firefight.engine.shots import Odds
from firefight.engine.view import View
from firefight.engine.words import count_of, listed
from firefight.game.game import Game
from firefight.rules.facing import FacingNumbers, aspect
from firefight.rules.schema import MapPlan, UnitPlan
from firefight.training.quiz.offering import EITHER_WAY, Ruling, Scene, Slip, odd_one_out, one_and_three
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import GUN, MIDDLE, MOVING, SIZE, TANK, TEAM, Stage, require, straight, template
from firefight.training.quiz.sums import ask_column, ask_cost, duel, shift_of


def aspect_in_words(view: View, odds: Odds) -> str:
    """A sentence on which of the target's sides the shot enters by, or nothing if it has no facing."""
    target = view.units[odds.target or ""]
    if not (target.facing and odds.origin):
        return ""
    return f"{target.id} faces {target.facing}, and {_entry(view, odds)}."


def _entry(view: View, odds: Odds) -> str:
    target = view.units[odds.target or ""]
    assert target.facing and odds.origin
    sides = target.hex.sides_toward(odds.origin)
    shown = " and ".join(dict.fromkeys(aspect(view, target.facing, side) for side in sides))
    if any(target.hex.side(side) in view.board.defilade for side in sides):
        shown += ", across defilade"
    entry = f"the corner of {' and '.join(sides)}" if len(sides) > 1 else sides[0]
    return f"{odds.by}'s shot enters by {entry} (its {shown})"


@template("flank", "front", "rear", "across defilade", "beside defilade", "corner", "as it moves", needs_board=True)
def column(stage: Stage) -> QuizQuestion:
    firer, target = duel(stage, stage.dice.choice([GUN, TEAM])[stage.side])
    case, around = stage.case, [hex for hex in MIDDLE.within(4) if hex.distance(MIDDLE) > 1]
    hex = stage.dice.choice([hex for hex in around if (len(MIDDLE.sides_toward(hex)) == 2) == (case == "corner")])
    firer, sides = structs.replace(firer, hex=hex, facing=hex.sides_toward(MIDDLE)[0]), MIDDLE.sides_toward(hex)
    turns = {"front": [0, 1, -1], "rear": [3], "flank": [2, -2]}.get(case, [2, -2, 3])
    if case == "corner":
        # Mostly where the front meets the flank, which is the case to be learnt.
        turns = [turn for turn in range(6) if sum(sides[0].turned(turn).angle_to(side) for side in sides) in (3, 5)]
    target = structs.replace(target, facing=sides[0].turned(stage.dice.choice(turns)))
    ground = stage.any_ground()
    story, orders, options = f"{target.id} faces {target.facing}.", [], stage.options(HouseRule.FACING)
    if "defilade" in case:
        fold = sides[0].turned(0 if case == "across defilade" else stage.dice.choice([-1, 1]))
        story, ground = (
            f"{target.id} faces {target.facing}, with defilade on its {fold} hexside.",
            stage.covered_by(["defilade"], fold),
        )
    if case == "as it moves":
        story = (
            f"{target.id} drives {target.facing} into its hex, meaning to turn there to face {sides[0]}. "
            "This is opportunity fire."
        )
        target = structs.replace(target, hex=MIDDLE.neighbour(target.facing.opposite))
        orders, ground = [f"move {target.id} {MIDDLE} face {sides[0]}"], MapPlan(SIZE)
    start, first = (MOVING, stage.enemy) if orders else (None, None)
    game = stage.game(ground, [firer], [target], orders, options, start, first)
    order = f"fire {firer.id} {target.id}"
    odds: Odds = game.preview(order)
    lesson = aspect_in_words(game.view(), odds)
    asked = ["flank", "cover"] if "defilade" in case else ["flank"]
    return ask_column(stage, game, order, story, asked, _misjudged(stage, odds, lesson), lesson)


def _misjudged(stage: Stage, odds: Odds, lesson: str) -> list[Slip]:
    shift, cover = FacingNumbers.of(stage.base).flank_shift, stage.tables.vehicle.cover.defilade
    require(shift)
    if not shift_of(odds, "flank"):
        reason = {
            "across defilade": "Defilade on the hexside crossed takes that shift away.",
            "corner": "At a corner both hexsides must give it.",
            "as it moves": lesson if FacingNumbers.of(stage.base).reaction_before_turn else "It turns before the shot.",
        }.get(stage.case, lesson)
        errors: list[Slip] = [(shift, f"That counts a flank shot. {reason}")]
        if stage.case == "across defilade":
            errors.append(
                (shift - cover, "That overlooks the defilade, which gives cover and takes the flank shift away.")
            )
        else:
            errors.append((-shift, "That takes something off for frontal armour. The front simply gives no shift."))
        return errors
    errors = [(1 - shift, f"That gives +1 for the flank or rear. It is {signed(shift)}.")]
    if stage.case == "rear":
        errors.append((1, f"That gives the rear one more than the flank. Both are {signed(shift)}."))
    if stage.case == "as it moves" and FacingNumbers.of(stage.base).reaction_before_turn:
        errors.append((-shift, "That lets it turn first, but reaction fire meets it as it entered the hex."))
    if stage.case == "beside defilade":
        errors += [
            (cover - shift, "That has the shot cross the defilade, but it enters by another hexside."),
            (cover, "That counts the defilade as cover, but the shot does not cross it."),
        ]
    return errors


@template("pivot first", "turn on the way", "reverse", "pivot and reverse", "turn at the end")
def cost(stage: Stage) -> QuizQuestion:
    numbers, dice, unit, way = FacingNumbers.of(stage.base), stage.dice, stage.own(), stage.way()
    back, pivot = "reverse" in stage.case, numbers.pivot_points
    swing = dice.choice([1, 2, 3, -1, -2]) if "pivot" in stage.case else 0
    facing = (way.opposite if back else way).turned(swing)
    path = straight(MIDDLE, way, dice.randint(1, 2) if back else dice.randint(2, 3))
    deed, ending = f"{'reverses' if back else 'drives'} {count_of(len(path), 'hex')} {way}", ""
    if stage.case == "turn on the way":
        onward = way.turned(dice.choice([1, 2, -1, -2]))
        path, deed = [*path, path[-1].neighbour(onward)], f"{deed} and then 1 hex {onward}"
    elif stage.case == "turn at the end":
        last = way.turned(dice.choice([1, 2, 3, -1, -2]))
        ending, deed = f" face {last}", f"{deed} and turns there to face {last}"
    woods = tuple(path[:1]) if dice.random() < 0.4 else ()
    tank = UnitPlan(unit, TANK[stage.side], MIDDLE, facing=facing)
    game = stage.game(MapPlan(SIZE, woods=woods), [tank], options=stage.options(HouseRule.FACING), start=MOVING)
    order = f"move {unit} {' '.join(f'back {hex}' if back else hex for hex in path)}{ending}"
    route: Route = game.preview(order)
    errors: list[Slip] = []
    if swing:
        errors.append((-pivot, "That leaves out the pivot before the first hex."))
        errors.append(((abs(swing) - 1) * pivot, "That pays for each hexside turned, but one pivot turns any amount."))
    elif back:
        errors.append((pivot, "That adds a pivot, but it backs straight."))
    else:
        errors.append((pivot, "That pays for the turn, which is free in a hex that it has just entered."))
        errors.append((pivot * len(path), "That pays for a turn in every hex, where each is free."))
    if back:
        extra = sum(term.value for term in route.terms if term.name == "reverse")
        errors.append((-extra, "That charges the forward rate for reversing."))
        errors.append(
            (1 - extra, f"That adds 1 MP for reversing, which costs {numbers.reverse_factor} times each hex.")
        )
    ground = f"{woods[0]} is woods." if woods else "The ground is clear."
    return ask_cost(stage, game, order, f"{unit} faces {facing}, and {deed}. {ground}", errors)


def _ringed(stage: Stage, target: UnitPlan, hexes: list[Hex], map: MapPlan) -> Game:
    own = [
        UnitPlan(stage.own(n), TANK[stage.side], hex, facing=hex.sides_toward(MIDDLE)[0])
        for n, hex in enumerate(hexes, 1)
    ]
    return stage.game(map, own, [target], options=stage.options(HouseRule.FACING))


@template(*EITHER_WAY, needs_board=True)
def who_has_the_flank(stage: Stage) -> QuizQuestion:
    target, wanted = UnitPlan(stage.foe(), TANK[stage.enemy], MIDDLE, facing=stage.way()), stage.case == "may"
    fold = target.facing.turned(stage.dice.choice([2, 3, -2])) if stage.dice.random() < 0.5 else None
    map = MapPlan(SIZE, defilade=(MIDDLE.side(fold),) if fold else ())

    def rulings(hexes: list[Hex]) -> tuple[Game, list[Ruling]]:
        game = _ringed(stage, target, hexes, map)
        shots: list[Odds] = [game.preview(f"fire {stage.own(n + 1)} {target.id}") for n in range(len(hexes))]
        return game, [
            Ruling(odds.by, bool(shift_of(odds, "flank")), aspect_in_words(game.view(), odds)) for odds in shots
        ]

    hexes = stage.dice.sample([hex for hex in MIDDLE.within(4) if hex.distance(MIDDLE) > 1], 12)
    _, many = rulings(hexes)
    game, four = rulings(stage.dice.sample([hexes[many.index(one)] for one in one_and_three(stage, many, wanted)], 4))
    story = f"{target.id} faces {target.facing}{f', with defilade on its {fold} hexside' if fold else ''}."
    text = f"{story} Which tank {'gets' if wanted else 'does not get'} the shift for a flank or rear shot at it?"
    return odd_one_out(stage, Scene(text, game, "", (target.id,)), four, wanted)


@template(needs_board=True)
def which_way_to_face(stage: Stage) -> QuizQuestion:
    hexes = list(
        dict.fromkeys(stage.at_range(MIDDLE, stage.dice.randint(2, 4)) for _ in range(stage.dice.choice([1, 2, 2, 2])))
    )
    firers = [stage.own(n + 1) for n in range(len(hexes))]

    def facing(way: Direction) -> Game:
        return _ringed(stage, UnitPlan(stage.foe(), TANK[stage.enemy], MIDDLE, facing=way), hexes, MapPlan(SIZE))

    rulings, games = [], {way: facing(way) for way in DIRECTIONS}
    for way, game in games.items():
        shots: list[Odds] = [game.preview(f"fire {firer} {stage.foe()}") for firer in firers]
        flanking = [odds for odds in shots if shift_of(odds, "flank")]
        told = listed([_entry(game.view(), odds) for odds in flanking[:1] or shots])
        rulings.append(Ruling(f"Facing {way}", not flanking, f"If {stage.foe()} faces {way}, {told}."))
    now = stage.dice.choice([way for way, one in zip(games, rulings, strict=True) if not one.holds] or DIRECTIONS)
    text = (
        f"{stage.foe()} is about to pivot. "
        f"Which way should it face, to deny {listed(firers)} the shift for a flank or rear shot?"
    )
    rulings = [one for one in rulings if one.text != f"Facing {now}"]
    return odd_one_out(stage, Scene(text, games[now], "", (stage.foe(),)), one_and_three(stage, rulings, True), True)
