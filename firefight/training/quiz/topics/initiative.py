"""H6: unit initiative."""

from collections.abc import Iterator, Sequence

from firefight.board import Hex
from firefight.engine.scenario import HouseRule
from firefight.engine.words import Phase, Side, count_of, listed
from firefight.game.game import Game
from firefight.rules.base.turn import ChainBegan
from firefight.rules.initiative import InitiativeNumbers
from firefight.rules.schema import MapPlan, UnitPlan
from firefight.training.quiz.offering import Scene, Slip, by_choice, by_number
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import MOVING, SIZE, TANK, Stage, played_on, require, template, unit_id

_FACES = range(1, 7)
_UNITS = 9


def _row(stage: Stage, side: Side | None = None) -> tuple[int, ...]:
    return InitiativeNumbers.of(stage.base).row(side or stage.side)


def _row_in_words(stage: Stage) -> str:
    return f"The {stage.side.label}'s row for 1 to 6 is {', '.join(map(str, _row(stage)))}."


def _game(stage: Stage, rolls: Sequence[int], orders: Sequence[str] = (), units: int = 5, moving: bool = False) -> Game:
    own, enemy = (
        [UnitPlan(unit_id(side, n), TANK[side], Hex.at(column, n + (_UNITS - units) // 2)) for n in range(1, units + 1)]
        for side, column in ((stage.side, 3), (stage.enemy, 9))
    )
    options = stage.options(HouseRule.INITIATIVE)
    return stage.game(MapPlan(SIZE), own, enemy, orders, options, MOVING if moving else None, initiative=tuple(rolls))


def _chains(game: Game) -> list[int]:
    return [event.chain.size for entry in game.entries for event in entry.events if isinstance(event, ChainBegan)]


def _fire(game: Game) -> None:
    """Whoever must decide fires with its next unit."""
    view = game.view()
    require(view.deciding and view.phase is Phase.FIRE and view.turn == 1)
    assert view.deciding
    ready = [unit.id for unit in view.counters(view.deciding) if not unit.action]
    require(ready)
    game.play(f"fire {ready[0]} {unit_id(view.deciding.enemy)}")


def _misread(stage: Stage, rolls: Sequence[int]) -> Iterator[Slip]:
    """The activations that this side's rolls would add up to."""
    own, other = _row(stage), _row(stage, stage.enemy)
    yield sum(other[roll - 1] for roll in rolls), f"That reads the {stage.enemy.label}'s row."
    yield sum(own[6 - roll] for roll in rolls), "That reads the row backwards, from 6 to 1."
    yield sum(rolls), "That takes the die itself for the number of units, but it is looked up in the side's row."
    yield len(rolls), "That is one unit at a time, as in the base game."
    if any(own[roll - 1] == 0 for roll in rolls):
        yield sum(max(1, own[roll - 1]) for roll in rolls), "That gives a unit for a 0, which gives none."


@template()
def one_roll(stage: Stage) -> QuizQuestion:
    # Each length of chain comes up alike, and not each face.
    size = stage.dice.choice(sorted(set(_row(stage))))
    roll = stage.dice.choice([face for face in _FACES if _row(stage)[face - 1] == size])
    game = _game(stage, [roll, _best(stage, stage.enemy)])
    slips = [*_misread(stage, [roll]), *_other_entries(stage)]
    text = f"The {stage.side.label} rolls {roll} for initiative. How many units may it activate in a row?"
    why = f"A {roll} gives it {count_of(_chains(game)[0], 'activation')}. {_row_in_words(stage)}"
    # With a 0, the enemy's roll would be on show in the position.
    return by_number(stage, Scene(text, game if size else _game(stage, [_best(stage)])), _chains(game)[0], why, slips)


def _best(stage: Stage, side: Side | None = None) -> int:
    row = _row(stage, side)
    return row.index(max(row)) + 1


def _other_entries(stage: Stage) -> Iterator[Slip]:
    told: set[int] = set()
    for side in (stage.side, stage.enemy):
        for size in sorted(set(_row(stage, side)) - told):
            faces = [str(face) for face in _FACES if _row(stage, side)[face - 1] == size]
            told.add(size)
            yield size, f"That is what the {side.label} gets for a {listed(faces, 'or')}."


@template()
def many_rolls(stage: Stage) -> QuizQuestion:
    rolls = [stage.dice.choice(_FACES) for _ in range(stage.dice.choice([3, 5]))]
    script = [*rolls, _best(stage, stage.enemy)]
    game = _game(stage, script, units=_UNITS)
    trial = played_on(game)
    while len(_chains(trial)) <= len(rolls):
        _fire(trial)
    answer = sum(bool(unit.action) for unit in trial.state.counters(stage.side))
    story = ", ".join(f"the {(stage.enemy if n % 2 else stage.side).label} {roll}" for n, roll in enumerate(rolls))
    text = (
        f"The initiative rolls of a fire phase are: {story}. Nobody passes. "
        f"How many {stage.side.label} units have fired once those chains are used?"
    )
    sizes = _chains(trial)[: len(rolls)]
    slips = [
        *_misread(stage, rolls[::2]),
        (sum(sizes), "That counts both sides' chains."),
        (sizes[-1], "That counts only its last chain."),
    ]
    why = f"Its rolls give {' + '.join(map(str, sizes[::2]))} = {answer}. {_row_in_words(stage)}"
    return by_number(stage, Scene(text, game), answer, why, slips)


@template("plain", "reaction fire")
def what_is_left(stage: Stage) -> QuizQuestion:
    own, foe = stage.own, stage.foe()
    # Short chains are the commonest, so the roll is chosen to leave any number alike.
    rolls = [face for face in _FACES if _row(stage)[face - 1] > stage.rank]
    require(rolls)
    roll = stage.dice.choice(rolls)
    size = _row(stage)[roll - 1]
    done = min(size - stage.rank, 3)
    hexes = [Hex.at(4, n + 2) for n in range(1, done + 1)]
    moves = [f"move {own(n)} {hex}" for n, hex in enumerate(hexes, 1)]
    answered = [f"fire {foe} {own()}", f"fire {own(5)} {foe}", "hold"] if stage.case == "reaction fire" else ["hold"]
    orders = [moves[0], *answered, *(order for later in moves[1:] for order in (later, "hold"))]
    game = _game(stage, [roll, _best(stage, stage.enemy)], orders, moving=True)
    chain = game.view().chain
    answer = chain.left if chain and len(_chains(game)) == 1 else 0
    story = f"{foe} took opportunity fire at {own()} and missed, and {own(5)} fired back." if len(answered) > 1 else ""
    text = (
        f"The {stage.side.label} rolled {roll} for initiative, and has moved {count_of(done, 'unit')}. "
        f"{story} How many activations has the {stage.side.label} left?"
    )
    slips = [(value - done, mistake) for value, mistake in _misread(stage, [roll])]
    slips.append((size, "That is the whole chain, with nothing taken off for the units that have moved."))
    slips.append((5 - done, "That lets every unit move before the enemy rolls."))
    if story:
        slips.append((answer - 1, "That counts the overwatch shot, but reaction fire takes nothing from a chain."))
        slips.append((0, "That has the enemy's shot break the chain, but reaction fire takes nothing from it."))
    why = (
        f"A {roll} gives {size}, and it has used {done}.{' Reaction fire takes nothing from a chain.' if story else ''}"
    )
    return by_number(stage, Scene(text, game), answer, why, slips)


@template("chain goes on", "chain used", "pass", "a nought", "both pass")
def what_next(stage: Stage) -> QuizQuestion:
    side, enemy, case = stage.side.label, stage.enemy.label, stage.case
    roll, reply = stage.dice.choice(_FACES), stage.dice.choice(_FACES)
    size, enemy_size = _row(stage)[roll - 1], _row(stage, stage.enemy)[reply - 1]
    if case == "a nought":
        require(0 in _row(stage, stage.enemy))
        reply, enemy_size = _row(stage, stage.enemy).index(0) + 1, 0
    require(
        0 < size <= 5 and (size > 1 or case not in ("chain goes on", "pass")) and (enemy_size or case == "a nought")
    )
    shots = {"chain goes on": size - 1, "chain used": size, "pass": 1}.get(case, 0)
    passes = {"pass": 1, "a nought": 1, "both pass": 2}.get(case, 0)
    orders = [*(f"fire {stage.own(n + 1)} {stage.foe()}" for n in range(shots)), *["pass"] * passes]
    script = [roll, reply, _best(stage)]
    trial = _game(stage, script, orders)
    deeds = listed([*([f"fires with {count_of(shots, 'unit')}"] if shots else []), *["passes"][:passes]])
    story = f"In the fire phase the {side} rolls {roll} for initiative and {deeds}."
    story += {"a nought": f" The {enemy} rolls {reply}.", "both pass": f" The {enemy} rolls {reply} and passes."}.get(
        case, ""
    )
    goes_on, enemy_fires = f"The {side} fires on, with no roll", f"The {enemy} fires, with no roll"
    rolls_again, enemy_rolls, ends = (
        f"The {side} rolls for a new chain",
        f"The {enemy} rolls for a new chain",
        "The phase ends, and movement begins",
    )
    if trial.view().phase is not Phase.FIRE:
        answer = ends
    else:
        answer = [goes_on, enemy_rolls, rolls_again][len(_chains(trial)) - 1]
    why = {
        "chain goes on": f"A {roll} gives the {side} {size} activations, so it has one left.",
        "chain used": f"A {roll} gives the {side} {count_of(size, 'activation')}. Then the die goes to the other side.",
        "pass": "Passing gives up the rest of a chain, and the die goes to the other side.",
        "a nought": f"A {reply} gives the {enemy} no activation. That hands the die back, and is not a pass.",
        "both pass": "Both sides have passed with no activation between, which ends the phase.",
    }[case]
    mistakes = {
        goes_on: "That keeps a chain through a pass." if passes else "That makes the chain too long.",
        enemy_fires: "That gives a unit for a 0."
        if case == "a nought"
        else "That has the sides alternate with no die, as in the base game.",
        rolls_again: "That needs more than a pass from each to end the phase."
        if passes > 1
        else "That lets one side roll twice running.",
        enemy_rolls: f"That lets the {enemy} roll twice running." if not shots else "That ends the chain too soon.",
        ends: "That counts a 0 as a pass."
        if case == "a nought"
        else "That ends the phase before both sides have passed.",
    }
    scene = Scene(f"{story} What happens next?", _game(stage, script, orders[: min(shots, size - 1)]))
    return by_choice(stage, scene, answer, why, {text: f"{mistake} {why}" for text, mistake in mistakes.items()})


@template("at least", "exactly")
def faces(stage: Stage) -> QuizQuestion:
    size = stage.dice.choice(sorted({*_row(stage), *_row(stage, stage.enemy)} - {0}))
    own, other = _row(stage), _row(stage, stage.enemy)

    def counted(row: Sequence[int]) -> int:
        return sum(entry >= size if stage.case == "at least" else entry == size for entry in row)

    slips = [
        (counted(other), f"That reads the {stage.enemy.label}'s row."),
        (counted(_FACES), "That takes the die itself for the number of units."),
        (own.count(size), f"That counts only the faces that give exactly {size}."),
        (sum(entry >= size for entry in own), f"That counts the faces that give more than {size} too."),
        (sum(entry > size for entry in own), f"That counts the faces that give more than {size}."),
        (sum(entry < size for entry in own), f"That counts the faces that give fewer than {size}."),
        (1, "That gives each length of chain a single face."),
        (0, f"That puts such a chain beyond the {stage.side.label}."),
        (6, "That has every roll give it."),
    ]
    text = (
        f"How many of the initiative die's six faces give the {stage.side.label} {stage.case} "
        f"{count_of(size, 'activation')}?"
    )
    return by_number(stage, Scene(text, _game(stage, [_best(stage)])), counted(own), _row_in_words(stage), slips)
