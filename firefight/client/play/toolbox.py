"""The parts that make up the tool for each question."""

from __future__ import annotations

from firefight.client.play.context import Context
from firefight.client.play.deploying import Deploying, PageButtons
from firefight.client.play.evading import Evading
from firefight.client.play.firing import Firing, Halting, Reacting
from firefight.client.play.guest.hiding import hiding_parts
from firefight.client.play.guest.igniting import Igniting
from firefight.client.play.guest.observing import Observing
from firefight.client.play.guest.overwatch import Watching
from firefight.client.play.guest.replying import Replying
from firefight.client.play.gunnery import Gunnery
from firefight.client.play.moving import Moving, Planning
from firefight.client.play.tool import Part, Tool
from firefight.client.play.works import Working
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.reaction import Opportunity, Reaction
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import FireTurn
from firefight.rules.evasive import DeclareEvasion
from firefight.rules.guest.defensive_fire import DefensiveFire
from firefight.rules.guest.firefights.exchange import ReturnFire
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.sensors.plotting import Sensors
from firefight.rules.guest.wildfire.dominoes import FireQuestion


def tool_for(context: Context) -> Tool:
    # The question itself is put aloud, as at a table: only its details are ever secret.
    view = context.seat.own_view
    parts: list[Part]
    match question := view.question:
        case ReturnFire():
            return Tool(context, "may return fire", [Firing(context, question.target), Replying(context, question)])
        case Reaction():
            firing, moving = Firing(context, question.target), isinstance(question, Opportunity)
            return Tool(
                context, "may react" if moving else "may fire back", [firing, Reacting(context, firing, moving)]
            )
        case HaltShot():
            return Tool(context, "may fire after moving", [Firing(context), Halting(context, question.unit)])
        case FireQuestion():
            igniting = Igniting(context, question)
            return Tool(context, igniting.status, [igniting])
        case SetUp():
            deploying = Deploying(context)
            parts = hiding_parts(context) if Sensors in view.rules else []
            return Tool(context, "to set up", [deploying, *parts, PageButtons(context, deploying)])
        case FireTurn():
            firing = Firing(context)
            parts = [Watching(context, firing)] if DefensiveFire in view.rules else []
            return Tool(context, "to fire", [firing, *parts])
        case DeclareEvasion():
            return Tool(context, "to declare evasion", [Evading(context)])
        case CallMissions():
            observed = ObservedFire in view.rules
            gunnery = Gunnery(context, draws_unlisted=not observed)
            parts = [Observing(context, gunnery)] if observed else []
            return Tool(context, "to call artillery", [gunnery, *parts])
    planning = Planning(context)
    # The hatching of glare would hide the costs.
    return Tool(context, "to move", [Moving(context, planning), Working(context), planning], shows_glare=False)
