"""Whole campaigns between two computer players, and what they say of its balance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firefight.ai import player
from firefight.campaign.plan import Plan
from firefight.campaign.state import Campaign, Progress
from firefight.engine.words import Side, count_of
from firefight.game.game import Game
from firefight.simulation.intervals import proportion
from firefight.simulation.match import derived_seed


class Trial(NamedTuple):
    plan: Plan
    levels: dict[Side, str]
    seed: int


def play_campaign(trial: Trial) -> Progress:
    """The players concede as they do in the window, since that decides what a beaten side has left."""
    campaign = Campaign(trial.plan)
    while campaign.coming:
        campaign = campaign.begin(seed := derived_seed(trial.seed, f"battle/{len(campaign.route)}"))
        game = Game(campaign.scenario())
        players = {
            side: player(level, derived_seed(seed, f"player/{side}"), concedes=True)
            for side, level in trial.levels.items()
        }
        while side := game.deciding:
            game.play(players[side].decide(game.view()).order)
        campaign = campaign.after(game)
    return campaign.progress


def balance(plan: Plan, played: Sequence[Progress]) -> Iterator[str]:
    """Its lines. Brackets are 95% intervals."""
    winners = [Campaign(plan, progress).leader for progress in played]
    yield f"{plan.name}: {count_of(len(played), 'campaign')}, with 95% intervals."
    for side in Side:
        yield f"{side.label} wins: {_share(winners.count(side), len(played))}"
    yield f"Drawn: {winners.count(None)}"
    firsts = [(progress.fought[0].winner, winner) for progress, winner in zip(played, winners, strict=True)]
    if comebacks := [winner is first.enemy for first, winner in firsts if first]:
        yield f"Won by the loser of the first battle: {_share(sum(comebacks), len(comebacks))}"
    width = max(len("battle"), *map(len, plan.battles))
    yield ""
    yield f"{'battle':{width}}  fought  US wins  USSR wins  draws  mean losses, US and USSR"
    for key in plan.battles:
        if results := [fought for progress in played for fought in progress.fought if fought.battle == key]:
            wins = Counter(fought.winner for fought in results)
            losses = ", ".join(f"{sum(each.losses[side] for each in results) / len(results):.1f}" for side in Side)
            yield f"{key:{width}}  {len(results):6}  {wins[Side.US]:7}  {wins[Side.USSR]:9}  {wins[None]:5}  {losses}"


def _share(count: int, of: int) -> str:
    return f"{count} of {of}, {proportion(count, of).text('.0%')}"
