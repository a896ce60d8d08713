"""The report on a game: one HTML page that needs nothing else."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from firefight.coach.fortunes import fortunes
from firefight.engine.words import Audience, Result, Side, count_of
from firefight.files.games import keeps_secrets
from firefight.files.saves import Save
from firefight.reports.drawing.svg import SvgWriter
from firefight.reports.figures.house_rules import effects, switched_off
from firefight.reports.figures.losses import losses
from firefight.reports.figures.luck import luck_of
from firefight.reports.figures.replay import rolled_attacks
from firefight.reports.figures.standing import standing
from firefight.reports.figures.story import story, verdict, whole_battle
from firefight.reports.figures.turns import NOTE, turns_of
from firefight.reports.map.key import SAMPLE
from firefight.reports.map.lattice import ACROSS
from firefight.reports.web.chances import chart
from firefight.reports.web.legend import legend
from firefight.reports.web.turn_map import TurnMaps, badges
from firefight.rules.base.conditions import conditions
from firefight.rules.base.victory import points
from firefight.rules.club.conditions import RULESET_NAME


def report_html(save: Save, audience: Audience | None = None) -> str:
    """The page for that audience: by default the umpire, but both sides while the game has secrets to keep.

    Luck, the chances and the rules' effects are counted from every event, so only the umpire's page has them.
    """
    game, scenario = save.game, save.game.scenario
    known = game.view(audience or (Audience.BOTH if keeps_secrets(game) else Audience.UMPIRE))
    whole = known.audience is Audience.UMPIRE
    attacks, turns, svg = rolled_attacks(game), turns_of(save, known.audience), SvgWriter()
    battle, lost = whole_battle(turns), losses(game, known.audience)
    maps, line = TurnMaps(scenario, [*turns, battle]), fortunes(game) if whole and len(game.entries) > 1 else []
    frame = maps.view(battle)
    overview = svg.picture(maps.marks(battle), frame, "Map: The whole battle"), round(frame.width / ACROSS)
    pictures = [
        (turn, svg.picture(maps.marks(turn), view := maps.view(turn), f"Map: {turn.title}"), round(view.width / ACROSS))
        for turn in turns
    ]
    entries = legend(known.board, turns)
    key = [(svg.picture(entry.marks, SAMPLE, entry.meaning), entry.meaning) for entry in entries]
    seen_odds = [one.attack.odds for turn in turns for one in turn.lines if one.attack and one.attack.odds]
    return (
        _templates()
        .get_template("page.html")
        .render(
            save=save,
            scenario=scenario,
            state=known,
            whole=whole,
            keeps_secrets=keeps_secrets(game),
            standing=standing(known),
            conditions=list(conditions(scenario)),
            effects=list(effects(game, attacks)) if whole else [],
            ruleset=RULESET_NAME.of(scenario),
            switched_off=switched_off(game),
            luck={side: luck_of(side, attacks, scenario.tables) for side in Side} if whole else {},
            off_table=any(not odds.on_table for odds in seen_odds),
            losses=lost,
            overview=overview,
            story=story(turns, lost),
            verdict=line and verdict(line),
            chart=line and chart(line),
            turns=pictures,
            legend=key,
            badges=dict(
                pair
                for turn in turns
                for unit in turn.after.all_counters()
                for pair in badges(turn.after, unit).items()
            ),
            shared_drawings=svg.definitions(),
        )
    )


def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("firefight.reports.web", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"sides": list(Side), "Result": Result, "NOTE": NOTE, "count_of": count_of, "points": points}
    templates.filters |= {"figure": _figure, "signed": _signed, "percent": _percent}
    return templates


def _figure(number: float) -> str:
    return f"{round(number, 2):g}".replace("-", "−")


def _signed(number: float) -> str:
    rounded = round(number, 2)
    return f"{rounded:+g}".replace("-", "−") if rounded else "0"


def _percent(chance: float) -> str:
    """Never rounded to a certainty."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"
