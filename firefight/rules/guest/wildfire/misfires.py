"""G7: on a misfire either player may have the shot go ahead, and a fire start next to the firer.

Ruling: a misfire is a roll of 12 in a shot at a unit, and is rolled again if the shot goes ahead. The firer's owner is
asked first, and places the domino whoever asked for it.
"""

from __future__ import annotations

from msgspec import structs

from firefight.board import Hex
from firefight.engine.agenda import Question
from firefight.engine.cards import Card, Note
from firefight.engine.events import Cue, Event, Line
from firefight.engine.offers import Wording
from firefight.engine.resolver import Resolver
from firefight.engine.rule import Guest
from firefight.engine.shots import Odds, ShotOffer
from firefight.engine.view import View
from firefight.engine.witness import Witness
from firefight.rules.base.fire import open_fire
from firefight.rules.base.results import attack, roll_attack
from firefight.rules.guest.paused import PausedShot
from firefight.rules.guest.wildfire.dominoes import FireQuestion, WildfireNumbers, draw, ignite, tinder


class Misfired(Event, tag="misfired"):
    unit: str

    def tell(self, witness: Witness) -> Line:
        unit, roll = witness.state.units[self.unit], WildfireNumbers.of(witness.state).misfire
        if not witness.knows(unit.id):
            return Line(f"An unseen enemy rolls {roll}, and misfires.", "G7", unit.side)
        return Line(f"{unit.id} rolls {roll}, and misfires.", "G7", unit.side, Cue("notice", unit.hex, unit=unit.id))


class MisfireQuestion(FireQuestion):
    paused: PausedShot | None = None

    @property
    def beside(self) -> Hex | None:
        return self.source or (self.paused.odds.origin if self.paused and self.names_hex else None)

    def _wording(self, status: str, hint: str, decline: str, *notes: Note) -> Wording:
        price = Note("A domino is drawn and burns next to the firer, who rolls the shot again.", rule="G7")
        trap = Note("The firer is then shaken at each upkeep that finds it beside that fire.", warning=True)
        odds = self.paused.odds if self.paused else None
        card = Card("Misfire", notes=[price, trap, *notes])
        return Wording(status, hint, decline, card, odds, odds.origin if odds else self.source)

    def shown_to(self, witness: Witness) -> Question:
        odds = self.shot.odds
        return structs.replace(
            self,
            paused=self.paused if witness.knows(odds.by) and witness.knows(odds.target or odds.by) else None,
            source=self.source if witness.sees_counters_of(self.side) else None,
        )

    @property
    def shot(self) -> PausedShot:
        assert self.paused
        return self.paused

    def answer(self, resolver: Resolver, hex: Hex | None) -> None:
        assert hex
        ignite(resolver, hex, draw(resolver))
        _roll(resolver, self.shot)


class OwnMisfire(MisfireQuestion, tag="own_misfire"):
    @property
    def prompt(self) -> str:
        return "start a fire next to the firer and roll again, or let the shot miss"

    def wording(self, view: View) -> Wording:
        hint = "A misfire: start a fire beside the firer to roll again, or let the shot miss."
        note = Note("If you let it miss, the enemy may still ask for the fire.")
        return self._wording("may start a fire", hint, "Let the shot miss", note)

    def decline(self, resolver: Resolver) -> None:
        resolver.do_next(EnemyMisfire(self.side.enemy, None, self.shot))


class EnemyMisfire(MisfireQuestion, tag="enemy_misfire"):
    names_hex = False

    @property
    def prompt(self) -> str:
        return "have a fire start next to the firer, who rolls again, or let the shot miss"

    def wording(self, view: View) -> Wording:
        hint = "The enemy has misfired. You may have a fire start beside the firer, but then it rolls again."
        return self._wording("may start a fire", hint, "Let the shot miss")

    def answer(self, resolver: Resolver, hex: Hex | None) -> None:
        resolver.do_next(ForcedMisfire(self.side.enemy, self.shot.odds.origin, self.shot))

    def decline(self, resolver: Resolver) -> None:
        self.shot.finish(resolver, attack(resolver, self.shot.odds, WildfireNumbers.of(resolver.state).misfire))


class ForcedMisfire(MisfireQuestion, tag="forced_misfire"):
    @property
    def prompt(self) -> str:
        return "start a fire next to the firer"

    def wording(self, view: View) -> Wording:
        hint = "The enemy wants the fire, so you must start it, and then you roll again."
        return self._wording("to place a fire", hint, "")

    def decline(self, resolver: Resolver) -> None:
        assert self.source
        self.answer(resolver, tinder(resolver.state, self.source)[0])


def _roll(resolver: Resolver, shot: PausedShot) -> None:
    firer, roll = resolver.unit(shot.odds.by), roll_attack(resolver, shot.odds)
    if roll == WildfireNumbers.of(resolver.state).misfire and not firer.off_map and tinder(resolver.state, firer.hex):
        resolver.emit(Misfired(firer.id))
        resolver.do_next(OwnMisfire(firer.side, firer.hex, shot))
    else:
        shot.finish(resolver, attack(resolver, shot.odds, roll))


class Misfires(Guest):
    id = "G7"
    title = "Misfires"
    option = "wildfire"

    def takes_over_shot(self, resolver: Resolver, offer: ShotOffer, odds: Odds) -> bool:
        if odds.on_table:
            open_fire(resolver, odds)
            _roll(resolver, PausedShot.of(offer, odds))
        return odds.on_table
