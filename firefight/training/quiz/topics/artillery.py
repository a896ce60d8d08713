"""B11: artillery. The engine plays each mission out."""

from collections.abc import Sequence

from firefight.board import DIRECTIONS, Hex
from firefight.engine.tables import ARMOUR_NAMES
from firefight.engine.words import Side, count_of
from firefight.game.game import Game
from firefight.rules.base.batteries import Battery
from firefight.rules.base.shellfire import MissionLanded, shell_odds
from firefight.rules.base.sight import Smoke
from firefight.rules.schema import BatteryPlan, Force, MapPlan, Start, UnitPlan
from firefight.training.quiz.offering import Scene, by_number, by_tap
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import (
    CARRIER,
    MIDDLE,
    SIZE,
    TANK,
    TEAM,
    Stage,
    Unfit,
    played_on,
    require,
    straight,
    template,
)


def _game(
    stage: Stage,
    turn: int,
    listing: tuple[Hex, ...] = (),
    gun: str = "mortar",
    map: MapPlan | None = None,
    enemy: Sequence[UnitPlan] = (),
    scatter: tuple[int, ...] = (),
) -> Game:
    """Battery AB may be called."""
    own = Force(
        units=(UnitPlan(stage.own(), TEAM[stage.side], Hex.at(1, 5)),), batteries=(BatteryPlan("AB", gun, listing),)
    )
    enemy = enemy or [UnitPlan(stage.foe(), TANK[stage.enemy], Hex.at(11, 1))]
    orders = ["pass"] if stage.side is Side.USSR else []
    return stage.game(map or MapPlan(SIZE), own, enemy, orders, start=Start(turn, "artillery"), scatter=scatter)


def _landed(game: Game, call: str) -> tuple[Game, Hex]:
    """The game as the mission has just landed, and where."""
    trial = played_on(game, [call])
    while trial.deciding:
        for event in trial.play("pass"):
            if isinstance(event, MissionLanded):
                return trial, event.hex
    raise Unfit


def _delays(stage: Stage) -> str:
    tables = stage.tables.artillery
    return (
        f"A mission lands {count_of(tables.listed_delay, 'turn')} after the call on a listed hex, "
        f"and {tables.unlisted_delay} after on any other."
    )


@template("listed", "unlisted", "next to a listed hex")
def when_it_lands(stage: Stage) -> QuizQuestion:
    tables, turn, hex = stage.tables.artillery, stage.dice.randint(1, 9), stage.at_range(MIDDLE, 1)
    on_list = {"listed": hex, "unlisted": stage.at_range(hex, 3)}.get(stage.case, hex.neighbour(stage.way()))
    game = _game(stage, turn, (on_list,))
    answer = _landed(game, f"call AB {hex}")[0].view().turn
    slips = [
        (turn, "That has it land at once, but every mission takes time."),
        (turn + tables.listed_delay, f"That takes the delay for a listed hex, but only {on_list} itself is listed."),
        (turn + tables.unlisted_delay, f"That takes the delay for an unlisted hex, but {hex} is listed."),
        (answer - 1, "That counts the turn of the call as the first of the delay."),
        (answer + 1, "That waits out the delay, and only lands it in the turn after."),
        (turn + tables.listed_delay + tables.unlisted_delay, "That adds the two delays together."),
        (
            turn + tables.listed_delay + tables.unlisted_delay + 1,
            "That adds the two delays, and lands it in the turn after.",
        ),
    ]
    text = (
        f"Battery AB lists only {on_list}. In turn {turn} it is called on {hex}, which {stage.own()} sees. "
        "In which turn does the mission land?"
    )
    return by_number(stage, Scene(text, game, "", (stage.own(),), (hex,)), answer, _delays(stage), slips)


@template("wide", "on target")
def where_it_falls(stage: Stage) -> QuizQuestion:
    table, hex = stage.tables.artillery.scatter, stage.at_range(MIDDLE, stage.dice.randint(0, 1))
    faces = [face for face in range(1, 7) if bool(table[face - 1]) == (stage.case == "wide")]
    require(faces)
    way, far = stage.dice.randint(1, 6), stage.dice.choice(faces)
    game = _game(stage, 1, scatter=(way, far))
    _, answer = _landed(game, f"call AB {hex}")

    def fall(direction: int, hexes: int) -> Hex:
        return [hex, *straight(hex, DIRECTIONS[(direction - 1) % 6], hexes)][-1]

    hexes = table[far - 1]
    slips = [
        (hex, "That has it fall where it was called, but a mission on an unlisted hex scatters."),
        (fall(far, table[way - 1]), "That swaps the dice. The first gives the direction."),
        (fall(way, far), "That takes the second die itself for the number of hexes."),
        (fall(2 - way, hexes), "That counts the directions anticlockwise."),
        (fall(way + 1, hexes), "That starts the directions at NE, but 1 is N."),
        *(
            (fall(way, other), f"That scatters it {count_of(other, 'hex')}, but a {far} gives {hexes}.")
            for other in sorted(set(table))
        ),
    ]
    mistakes = {place: mistake for place, mistake in reversed(slips) if place in game.view().board}
    require(answer in game.view().board)
    why = (
        f"A {way} is {DIRECTIONS[way - 1]}, counting clockwise from N, and a {far} gives {count_of(hexes, 'hex')}. "
        f"So it falls on {answer}."
    )
    text = (
        f"A mission on {hex}, which is not listed, lands. The dice show {way} for direction and {far} for distance. "
        "On which hex is it centred?"
    )
    return by_tap(stage, Scene(text, game, "", (), (hex,)), [answer], why, mistakes)


@template("foot in cover", "foot behind defilade", "carrier in cover", "tank")
def column(stage: Stage) -> QuizQuestion:
    gun, guns = stage.dice.choice(["mortar", "howitzer"]), stage.tables.artillery.guns
    kind = {"foot": TEAM, "carrier": CARRIER, "tank": TANK}[stage.case.split()[0]][stage.enemy]
    ground = "defilade" if "defilade" in stage.case else stage.dice.choice(["woods", "town"])
    map = stage.covered_by([ground], stage.way())
    game = _game(stage, 1, (MIDDLE,), gun, map, [UnitPlan(stage.foe(), kind, MIDDLE)])
    view = game.view("umpire")
    unit = view.units[stage.foe()]
    odds = shell_odds(view, view.all(Battery)["AB"], unit)
    require(odds.column in stage.tables.profile(unit.on_foot).results)
    cover, own = getattr(stage.tables.profile(unit.on_foot).cover, ground), odds.column - odds.rating
    rule = "Only foot gets cover from shells, and not from defilade."
    slips = [
        (odds.rating + cover, f"That counts the {ground}. {rule}"),
        (odds.rating, f"That leaves out the {ground}. {rule}"),
    ]
    if own:
        slips.append(
            (
                odds.rating + getattr(stage.tables.vehicle.cover, ground),
                "That takes the cover that a vehicle has from direct fire.",
            )
        )
    slips += [
        (getattr(guns[gun], armour) + own, f"That takes the column against {name}.")
        for armour, name in ARMOUR_NAMES.items()
    ]
    slips += [
        (getattr(shell, unit.type.armour) + own, f"That takes a {name}'s column.") for name, shell in guns.items()
    ]
    where = {"woods": "in woods", "town": "in a town"}.get(ground, "behind defilade")
    text = (
        f"A {gun} battery's shells fall on {unit.id} ({unit.type_name}), which is {where}. "
        "On which column is it attacked?"
    )
    return by_number(
        stage,
        Scene(text, game, "", (unit.id,)),
        odds.column,
        f"The working is {odds.in_words()}. {rule}",
        slips,
        least=1,
    )


@template("listed", "unlisted")
def smoke_lasts(stage: Stage) -> QuizQuestion:
    tables, turn, hex = stage.tables.artillery, stage.dice.randint(1, 8), stage.at_range(MIDDLE, 1)
    game = _game(stage, turn, (hex,) if stage.case == "listed" else ())
    view = _landed(game, f"call AB {hex} smoke")[0].view()
    require(view.all(Smoke))
    answer, other = (
        max(smoke.last_turn for smoke in view.all(Smoke).values()),
        "unlisted" if stage.case == "listed" else "listed",
    )
    slips = [
        (turn + tables.smoke_turns, "That counts from the call, but the smoke lasts from when it lands."),
        (answer - 1, "That counts the turn in which it lands, which is all but over."),
        (view.turn + 1, "That has smoke last a single turn."),
        (answer + 1, "That is the first turn in which the smoke has gone."),
        (
            turn + getattr(tables, f"{other}_delay") + tables.smoke_turns,
            f"That takes the delay for a hex that is {other}.",
        ),
        (turn + tables.listed_delay + tables.unlisted_delay + tables.smoke_turns, "That adds the two delays together."),
    ]
    text = (
        f"In turn {turn}, smoke is called on {hex}, which is {stage.case}. "
        "Which is the last turn in whose fire phase it blocks sight?"
    )
    why = f"It lands in turn {view.turn}, and lasts through the next {count_of(tables.smoke_turns, 'turn')}."
    return by_number(stage, Scene(text, game, "", (), (hex,)), answer, why, slips)
