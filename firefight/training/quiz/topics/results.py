"""B6: the results table, and what its results do."""

from collections.abc import Iterable

from msgspec import structs

from firefight.board import Hex
from firefight.engine.scenario import Status
from firefight.engine.shots import Odds
from firefight.engine.words import Result, listed
from firefight.game.game import Game
from firefight.rules.schema import MapPlan, UnitPlan
from firefight.training.quiz.offering import Scene, by_choice, by_number
from firefight.training.quiz.question import QuizQuestion
from firefight.training.quiz.staging import (
    GUN,
    MIDDLE,
    SIZE,
    TANK,
    TEAM,
    Stage,
    played_on,
    refusal_of,
    require,
    template,
)
from firefight.training.quiz.sums import duel, move


def _shot(stage: Stage, on_foot: bool = False) -> tuple[Game, Odds]:
    """At any of a good many columns."""
    kind = stage.dice.choice([TANK, TEAM] if on_foot else [TANK, TEAM, GUN])[stage.side]
    firer, target = duel(stage, kind, target=(TEAM if on_foot else TANK)[stage.enemy])
    ground = stage.any_ground()
    game = stage.game(ground, [firer], [target])
    return game, game.preview(f"fire {firer.id} {target.id}")


def _scene(game: Game, odds: Odds, rest: str) -> Scene:
    text = (
        f"{odds.by} fires at {odds.target}, {'a team on foot' if odds.on_foot else 'a tank'}, "
        f"on column {odds.column}{rest}"
    )
    return Scene(text, game, "", (odds.by, odds.target or ""))


def _rolls(stage: Stage, odds: Odds, result: Result) -> list[int]:
    return [roll for roll in stage.tables.profile(odds.on_foot).rolls if odds.result(stage.tables, roll) is result]


def _span(rolls: list[int]) -> str:
    if len(rolls) > 2 and rolls[-1] - rolls[0] == len(rolls) - 1:
        return f"{rolls[0]} to {rolls[-1]}"
    return listed([*map(str, rolls)], "or")


def _column_in_words(stage: Stage, odds: Odds) -> str:
    parts = [
        f"{result} on {_span(rolls)}"
        for result in Result
        if result is not Result.NONE and (rolls := _rolls(stage, odds, result))
    ]
    return (
        f"Against {'foot' if odds.on_foot else 'a vehicle'}, column {odds.column} gives {listed(parts or ['nothing'])}."
    )


def _name(result: Result) -> str:
    return result.label if result is Result.NONE else f"{result.label} ({result})"


@template(*Result)
def read_the_table(stage: Stage) -> QuizQuestion:
    wanted = Result(stage.case)
    game, odds = _shot(stage)
    rolls = _rolls(stage, odds, wanted)
    require(rolls)
    # Close to where the result changes, since the ends of the column can be guessed.
    roll = stage.dice.choice(rolls[-2:] if wanted is Result.K else rolls[:2])
    mistakes = {}
    for result in Result:
        others = _rolls(stage, odds, result)
        nearby = [
            step
            for step in (1, -1)
            if structs.replace(odds, column=odds.column + step).result(stage.tables, roll) is result
        ]
        if structs.replace(odds, on_foot=True).result(stage.tables, roll) is result:
            mistakes[_name(result)] = "That reads the table for foot."
        elif nearby and odds.column + nearby[0] in stage.tables.vehicle.results:
            mistakes[_name(result)] = f"That reads column {odds.column + nearby[0]}."
        elif others:
            mistakes[_name(result)] = f"That is what this column gives for a roll of {_span(others)}."
    scene = _scene(game, odds, f", and rolls {roll}. What is the result?")
    return by_choice(stage, scene, _name(odds.result(stage.tables, roll)), _column_in_words(stage, odds), mistakes)


@template("destroy a vehicle", "any effect on a vehicle", "destroy foot", "any effect on foot")
def highest_roll(stage: Stage) -> QuizQuestion:
    game, odds = _shot(stage, on_foot="foot" in stage.case)
    counted = [Result.K] if "destroy" in stage.case else [result for result in Result if result is not Result.NONE]

    def highest(shot: Odds, results: Iterable[Result]) -> int:
        return max((roll for result in results for roll in _rolls(stage, shot, result)), default=0)

    answer = highest(odds, counted)
    require(answer)
    slips = [
        (highest(odds, [result]), f"That is the highest roll that gives {result}.")
        for result in Result
        if result is not Result.NONE
    ]
    slips.append((odds.column, "That is the column's own number."))
    slips += [
        (highest(structs.replace(odds, column=odds.column + step), counted), f"That reads column {odds.column + step}.")
        for step in (-1, 1, -2, 2)
    ]
    deed = "destroys it" if "destroy" in stage.case else "has any effect"
    scene = _scene(game, odds, f". What is the highest roll that {deed}?")
    return by_number(stage, scene, answer, _column_in_words(stage, odds), slips, least=1)


_FREE, _GUN_ONLY, _TRACKS_ONLY, _WRECK = (
    "It can both fire and move",
    "It can fire, but never move",
    "It can move, but never fire",
    "It is lost, and leaves the map",
)
_EARLIER: dict[Result, Status] = {Result.S: "suppressed", Result.KF: "firepower_kill", Result.KMS: "mobility_kill"}
_MEANINGS = {
    Result.S: "Suppression lifts at recovery, however often it is suffered.",
    Result.KF: "A Kf ends its fire for good.",
    Result.KMS: "A Kms ends its movement for good.",
}


@template("S", "Kf", "Kms", "Kf Kms", "S S", "Kf Kf", "Kms Kms", "Kms Kf")
def afterwards(stage: Stage) -> QuizQuestion:
    *earlier, last = map(Result, stage.case.split())
    shooter, victim = duel(stage, GUN[stage.side])
    victim = structs.replace(victim, status=tuple(_EARLIER[result] for result in earlier))
    # A second tank keeps the game going.
    enemy, order = [victim, UnitPlan(stage.foe(2), TANK[stage.enemy], Hex.at(11, 9))], f"fire {shooter.id} {victim.id}"
    trial = played_on(stage.game(MapPlan(SIZE), [shooter], enemy, [order], result=last), ["until 2 fire", "pass"])
    fires = not refusal_of(trial, f"fire {victim.id} {shooter.id}")
    moves = not refusal_of(
        played_on(trial, ["until 2 movement", "pass"]), move(victim.id, [MIDDLE.neighbour(stage.way())])
    )
    destroyed = trial.state.units[victim.id].destroyed
    hits = [*earlier, last]
    require((fires, moves) == (Result.KF not in hits, Result.KMS not in hits) or destroyed)
    answer = _WRECK if destroyed else _FREE if fires and moves else _GUN_ONLY if fires else _TRACKS_ONLY
    why = "A Kf and a Kms together destroy." if destroyed else _MEANINGS[last]
    if earlier == [last] and last is not Result.S:
        why += " The same one again only suppresses."
    mistakes = {
        _FREE: "That lets a kill wear off, as only suppression does.",
        _GUN_ONLY: "That is what a mobility kill alone leaves.",
        _TRACKS_ONLY: "That is what a firepower kill alone leaves.",
        _WRECK: "That takes a K, or a Kf and a Kms together.",
    }
    text = f"In one turn {victim.id} suffers {' and then '.join(hits)}. How does it stand in the next turn?"
    scene = Scene(text, stage.game(MapPlan(SIZE), [shooter], [structs.replace(victim, status=())]), "", (victim.id,))
    return by_choice(stage, scene, answer, why, {text: f"{mistake} {why}" for text, mistake in mistakes.items()})
