"""The parts that make up the tool for each question."""

from __future__ import annotations

from firefight.client.play.context import Context
from firefight.client.play.danger import Danger
from firefight.client.play.deploying import Deploying, PageButtons
from firefight.client.play.firing import Firing, Halting, Reacting
from firefight.client.play.gunnery import Gunnery
from firefight.client.play.marching import Marching, Planning
from firefight.client.play.moving import Moving
from firefight.client.play.offering import Offering
from firefight.client.play.tool import Part, Tool
from firefight.engine.shots import ShotOffer
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.reaction import Opportunity, Reaction
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import FireTurn, MoveTurn


def tool_for(context: Context) -> Tool:
    """A hand-made part if the question has one, then the offers, then whatever follows their buttons."""
    base: Part | None = None
    rest: list[Part] = []
    match question := context.seat.own_view.question:
        case Reaction():
            base = Firing(context, question.target)
            if not question.wording(context.seat.view).unit:
                rest = [Reacting(context, base, isinstance(question, Opportunity))]
        case FireTurn():
            base, rest = Firing(context), [Planning(context), Danger(context)]
        case ShotOffer():
            base, rest = Firing(context), [Halting(context)]
        case MoveTurn():
            planning, marching = Planning(context), Marching(context)
            base, rest = Moving(context, planning, marching), [marching, planning, Danger(context)]
        case SetUp():
            base = Deploying(context)
            rest = [PageButtons(context, base)]
        case CallMissions():
            base = Gunnery(context)
    offering = Offering(context, base)
    if isinstance(base, Deploying) and not base.deployment.zone:
        offering.take_first()
    parts: list[Part] = [base, offering, *rest] if base else [offering]
    # The hatching of glare would hide the costs of a move.
    return Tool(context, offering.offers.wording.status, parts, shows_glare=not isinstance(base, Moving))
