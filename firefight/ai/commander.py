"""The computer opponent. It hands each kind of question to the part that knows about it."""

from firefight.ai.artillery import call_fire
from firefight.ai.decision import Decision, passing
from firefight.ai.deployment import SettingUp
from firefight.ai.guest import wildfire
from firefight.ai.manoeuvre import Manoeuvre
from firefight.ai.shooting import shoot
from firefight.ai.situation import Situation
from firefight.ai.skill import Skill
from firefight.ai.whims import Whims
from firefight.engine.shots import ShotOffer
from firefight.engine.view import View
from firefight.engine.words import Side, listed
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.reaction import SetWatch
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import MoveTurn
from firefight.rules.evasive import DeclareEvasion
from firefight.rules.guest.wildfire.dominoes import FireQuestion


class Commander:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill, self._whims = skill, Whims(seed)
        self._staff: _Staff | None = None

    def decide(self, view: View) -> Decision:
        side = view.deciding
        if side is None:
            raise ValueError("the game is over, so there is nothing to decide")
        if not any(unit.side is side for unit in view.units.values()):
            return passing(view, "There are no units to give orders to.")
        if not (self._staff and self._staff.follows(view)):
            self._staff = _Staff(view, side, self._skill, self._whims)
        return self._staff.decide(view)


class _Staff:
    """What is remembered through one side's game."""

    def __init__(self, view: View, side: Side, skill: Skill, whims: Whims) -> None:
        self._situation = Situation(view, side, skill, whims)
        self._manoeuvre = Manoeuvre(self._situation)
        self._setting_up = SettingUp(self._situation)
        self._watch_set = False

    def follows(self, view: View) -> bool:
        """Whether this is the same side of the same game, no earlier. If not, its memories must not be used."""
        last = self._situation.view
        return view.deciding is last.deciding and view.board is last.board and view.turn >= last.turn

    def decide(self, view: View) -> Decision:
        situation, question = self._situation, view.question
        situation.update(view)
        if isinstance(question, SetUp):
            return self._setting_up.next_order()
        if not self._watch_set:
            self._watch_set = True
            if holding := tuple(unit.id for unit in view.in_play(situation.side) if unit.watch == "hold"):
                return Decision(
                    SetWatch(holding, "ask"), f"{listed(holding)} would otherwise never take reaction fire."
                )
        if isinstance(question, ShotOffer):
            return shoot(situation, self._manoeuvre)
        if isinstance(question, FireQuestion):
            return wildfire.answer(situation, question)
        if isinstance(question, MoveTurn):
            return self._manoeuvre.move()
        if isinstance(question, DeclareEvasion):
            return self._manoeuvre.evade()
        if isinstance(question, CallMissions) and batteries_of(view, situation.side):
            return call_fire(situation)
        return passing(view, "There is nothing to do in this phase.")
