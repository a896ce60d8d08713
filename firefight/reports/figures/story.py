"""The battle in a few sentences, and as one map."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from firefight.coach.fortunes import Fortune
from firefight.engine.words import Result, Side, count_of, listed
from firefight.reports.figures.losses import Loss
from firefight.reports.figures.turns import Turn
from firefight.rules.base.objectives import Holding, objective_name

_MOST_NAMED = 5
_MOST_TURNS = 10
_NOTABLE = 0.05


def whole_battle(turns: Sequence[Turn]) -> Turn:
    """Every move, loss and killing shot, with the counters where they ended."""
    whole = Turn(turns[-1].number, turns[-1].before, turns[-1].after)
    for turn in turns:
        for unit, hexes in turn.moves.items():
            # Each turn's move stays apart, since what lay between two may not have been seen.
            whole.moves[key := f"{turn.number} {unit}"] = hexes
            whole.sides[key] = turn.sides[unit]
        # A second crippling result kills too.
        last = {shot.odds.target: shot for shot in turn.shots if shot.result in (Result.K, Result.KF, Result.KMS)}
        whole.shots += [shot for target, shot in last.items() if shot.result is Result.K or target in turn.lost]
        whole.lost += [unit for unit in turn.lost if unit in whole.after.units and whole.after.units[unit].can_be_found]
    return whole


def story(turns: Sequence[Turn], losses: Sequence[Loss]) -> list[tuple[Turn, str]]:
    """The turns in which most happened, as the page's audience saw them."""
    told = [(turn, events) for turn in turns[1:] if (events := list(_events(turn, losses)))]
    fullest = sorted(told, key=lambda pair: -len(pair[1]))[:_MOST_TURNS]
    return [(turn, " ".join(events)) for turn, events in sorted(fullest, key=lambda pair: pair[0].number or 0)]


def _events(turn: Turn, losses: Sequence[Loss]) -> Iterator[str]:
    before, after = turn.before, turn.after
    yield from [line.text for line in turn.lines if line.milestone == "bridge"][:_MOST_NAMED]
    for side in Side:
        deeds = []
        if lost := [loss.unit.id for loss in losses if loss.turn == turn.number and loss.unit.side is side]:
            deeds.append(f"loses {_some(lost, 'unit')}")
        holdings = [held for held in after.all(Holding).values() if held.holder is side]
        if taken := [held.hex for held in holdings if before.all(Holding)[held.hex].holder is not side]:
            deeds.append(f"takes {_some([objective_name(after, hex) for hex in taken], 'objective')}")
        gone = [unit.id for unit in after.units.values() if unit.side is side and unit.presence == "exited"]
        if left := [name for name in gone if name not in before.units or before.units[name].presence != "exited"]:
            deeds.append(f"gets {_some(left, 'unit')} off the map")
        if deeds:
            yield f"The {side.label} {', and '.join(deeds)}."


def _some(names: list[str], noun: str) -> str:
    return listed(names) if len(names) <= _MOST_NAMED else count_of(len(names), noun)


def verdict(line: Sequence[Fortune]) -> list[str]:
    """Where the chances moved most, and how much of it all was the dice."""
    start, end = line[0], line[-1]
    sentences = [f"The US began with a {start.chance:.0%} chance of winning, and the USSR with {1 - start.chance:.0%}."]
    ends = [start, *{fortune.turn: fortune for fortune in line[1:]}.values()]
    if len(ends) > 1:
        before, after = max(pairwise(ends), key=lambda pair: abs(pair[1].chance - pair[0].chance))
        if abs(after.chance - before.chance) >= _NOTABLE:
            side = Side.US if after.chance > before.chance else Side.USSR
            was, now = (one.chance if side is Side.US else 1 - one.chance for one in (before, after))
            sentences.append(f"Turn {after.turn} swung it most: the {side.label} went from {was:.0%} to {now:.0%}.")
    parts = {"The attack dice": end.luck, "play": end.chance - start.chance - end.luck}
    gifts = [f"{name} gave {_gift(part)}" for name, part in parts.items()]
    return [*sentences, f"{gifts[0]}, and {gifts[1]}."]


def _gift(change: float) -> str:
    points = round(100 * abs(change))
    side = Side.US if change > 0 else Side.USSR
    return f"the {side.label} {count_of(points, 'percentage point')}" if points else "neither side anything"
