"""The computer opponent. It hands each kind of question to the part that knows about it."""

from firefight.ai.advisers import advisers_for
from firefight.ai.artillery import call_fire
from firefight.ai.conceding import WHY_CONCEDE, is_hopeless
from firefight.ai.decision import Decision, passing
from firefight.ai.deployment import SettingUp
from firefight.ai.luck import Luck
from firefight.ai.manoeuvre import Manoeuvre
from firefight.ai.shooting import shoot
from firefight.ai.situation import Situation
from firefight.ai.skill import Skill
from firefight.engine.shots import ShotOffer
from firefight.engine.view import View
from firefight.engine.words import Side, listed
from firefight.rules.base.agreements import Concede
from firefight.rules.base.batteries import CallMissions, batteries_of
from firefight.rules.base.reaction import SetWatch
from firefight.rules.base.setup import SetUp
from firefight.rules.base.turn import FireTurn, MoveTurn


class Commander:
    def __init__(self, skill: Skill, seed: int, concedes: bool = False) -> None:
        self._skill, self._luck, self._concedes = skill, Luck(seed), concedes
        self._memory: _Memory | None = None

    def decide(self, view: View) -> Decision:
        side = view.deciding
        if side is None:
            raise ValueError("the game is over, so there is nothing to decide")
        if not any(unit.side is side for unit in view.units.values()):
            return passing(view, "There are no units to give orders to.")
        if self._concedes and isinstance(view.question, FireTurn) and is_hopeless(view, side):
            return Decision(Concede(), WHY_CONCEDE)
        if not (self._memory and self._memory.follows(view)):
            self._memory = _Memory(view, side, self._skill, self._luck)
        return self._memory.decide(view)


class _Memory:
    """What is remembered through one side's game."""

    def __init__(self, view: View, side: Side, skill: Skill, luck: Luck) -> None:
        self._situation = Situation(view, side, skill, luck, advisers_for(view))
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
            advised = (adviser.setting_up(situation) for adviser in situation.advisers)
            return next(filter(None, advised), None) or self._setting_up.next_order()
        if not self._watch_set:
            self._watch_set = True
            if holding := tuple(unit.id for unit in view.in_play(situation.side) if unit.watch == "hold"):
                return Decision(
                    SetWatch(holding, "ask"), f"{listed(holding)} would otherwise never take reaction fire."
                )
        for adviser in situation.advisers:
            if answer := adviser.answer(situation, self._manoeuvre.plan):
                return answer
        if isinstance(question, ShotOffer):
            return shoot(situation, self._manoeuvre.plan)
        if isinstance(question, MoveTurn):
            return self._manoeuvre.move()
        if isinstance(question, CallMissions) and batteries_of(view, situation.side):
            return call_fire(situation)
        return passing(view, "There is nothing to do in this phase.")
