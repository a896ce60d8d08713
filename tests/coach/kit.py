"""Small battles with one plain mistake in each."""

from firefight.coach.review import reviewed
from firefight.engine.words import Side
from tests.support import game_of


def text(
    us, ussr, *orders, phase="fire", ground="", hidden="none", more="", us_more="", ussr_more="", dice="", turns=6
):
    return (
        f"turns: {turns}\nmap: {{size: [20, 9], {ground}}}\noptions: {{hidden: {hidden}}}\nstart: {{phase: {phase}}}\n"
        f"dice: {{first: [1, 1, 1, 1], initiative: [1, 1, 1, 1], {dice}}}\n"
        f"us: {{units: [{_units(us)}], {us_more}}}\nussr: {{units: [{_units(ussr)}], {ussr_more}}}\n"
        f"orders: [{', '.join(orders)}]\n{more}"
    )


def _units(plans):
    """Each is ``id type hex``, with a vehicle's facing."""
    keys = "id", "type", "hex", "facing"
    return ", ".join("{" + ", ".join(map(": ".join, zip(keys, plan.split(), strict=False))) + "}" for plan in plans)


def battle(*parts, **options):
    return game_of(text(*parts, **options))


def mistakes(game, side=Side.US):
    return reviewed(game, side).mistakes


TANK = ["A1 m60a1 0305 SE"]
FLANK_AND_FRONT = ["T1 t62 0905 NE", "T2 t62 1508 NW"]
