"""Which tool answers each question."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firefight.client.play.deploying import DeployTool
from firefight.client.play.evading import EvadeTool
from firefight.client.play.firing import FireTool, HaltTool, ReactionTool
from firefight.client.play.guest.hiding import HidingTool
from firefight.client.play.guest.igniting import IgniteTool
from firefight.client.play.guest.observing import ObservingTool
from firefight.client.play.guest.overwatch import OverwatchTool
from firefight.client.play.guest.replying import ReplyTool
from firefight.client.play.gunnery import GunneryTool
from firefight.client.play.moving import MoveTool
from firefight.client.play.tool import Tool
from firefight.rules.base.batteries import CallMissions
from firefight.rules.base.halt import HaltShot
from firefight.rules.base.reaction import Reaction
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import FireTurn
from firefight.rules.evasive import DeclareEvasion
from firefight.rules.guest.defensive_fire import DefensiveFire
from firefight.rules.guest.firefights.exchange import ReturnFire
from firefight.rules.guest.observed_fire.calls import ObservedFire
from firefight.rules.guest.sensors.plotting import Sensors
from firefight.rules.guest.wildfire.dominoes import FireQuestion

if TYPE_CHECKING:
    from firefight.client.play.scene import PlayScene


def tool_for(scene: PlayScene) -> Tool:
    # The question itself is put aloud, as at a table: only its details are ever secret.
    view = scene.table.game.view()
    question, rules = view.question, view.rules
    assert question
    match question:
        case ReturnFire():
            return ReplyTool(scene, question.side, question)
        case Reaction():
            return ReactionTool(scene, question.side, question)
        case HaltShot():
            return HaltTool(scene, question.side, question)
        case FireQuestion():
            return IgniteTool(scene, question.side, question)
    kinds: dict[type, type[Tool]] = {
        SetUp: HidingTool if Sensors in rules else DeployTool,
        FireTurn: OverwatchTool if DefensiveFire in rules else FireTool,
        DeclareEvasion: EvadeTool,
        CallMissions: ObservingTool if ObservedFire in rules else GunneryTool,
    }
    return kinds.get(type(question), MoveTool)(scene, question.side)
