"""G8: prisoners. Ruling: each is worth a point while its captor lives."""

from __future__ import annotations

from collections.abc import Iterator

from firefight.engine.dice import Stream
from firefight.engine.events import Event, Handful, Line
from firefight.engine.position import Position
from firefight.engine.resolver import Resolver
from firefight.engine.state import State
from firefight.engine.units import PublicMarker, Remark, Tag, Unit
from firefight.engine.witness import Witness
from firefight.engine.words import Side, Term, count_of, listed
from firefight.rules.guest.close_combat.contest import CloseCombatNumbers
from firefight.rules.guest.firefights.teams import Figures, figures

SURRENDER = Stream("prisoners", "prisoners")


class Prisoners(Tag, tag="prisoners"):
    rule = "G8"
    public = True
    held: int

    def remarks(self, position: Position, unit: Unit) -> Iterator[Remark]:
        yield Remark(f"Holds {count_of(self.held, 'prisoner')}", "G8")


class SeenHeld(PublicMarker, tag="seen_held"):
    """The prisoners that a captor was seen to hold, which its enemy goes on counting once it is out of sight."""

    rule = "G8"
    unit: str
    side: Side
    held: int

    @property
    def key(self) -> str:
        return self.unit


class Captured(Tag, tag="captured"):
    """How many figures a team has lost as prisoners, where G4 does not count them."""

    rule = "G8"
    public = True
    lost: int


def figures_to_capture(team: Unit) -> int:
    """Those who wait for first aid included."""
    captured = team.tag(Captured)
    return figures(team).fit + figures(team).down - (captured.lost if captured else 0)


class PrisonersTaken(Event, tag="prisoners_taken"):
    unit: str
    team: str
    taken: int
    rolled: tuple[int, ...] = ()

    def apply(self, state: State) -> None:
        if self.taken:
            captor = state.units[self.unit]
            held = self.taken + (before.held if (before := captor.tag(Prisoners)) else 0)
            state.tag(self.unit, Prisoners(held))
            if captor.spotted:
                state.put(SeenHeld(captor.id, captor.side, held))
            if not (team := state.units[self.team]).tag(Figures):
                captured = team.tag(Captured)
                state.tag(team.id, Captured(self.taken + (captured.lost if captured else 0)))

    def tell(self, witness: Witness) -> Line | None:
        if not (witness.knows(self.unit) and witness.knows(self.team)):
            return None
        rolls = f"rolls {listed([str(die) for die in self.rolled])}, and " if self.rolled else ""
        taken = count_of(self.taken, "prisoner") if self.taken else "no prisoners"
        dice = (Handful("Prisoners", 6, self.rolled),) if self.rolled else ()
        side = witness.state.units[self.unit].side
        return Line(f"{self.unit} {rolls}takes {taken} from {self.team}.", "G8", side, dice=dice)


def take_prisoners(resolver: Resolver, captor: str, team: Unit) -> None:
    """A die for each figure of a team that has been destroyed."""
    rolled = tuple(resolver.roll(SURRENDER) for _ in range(figures_to_capture(team)))
    taken = sum(die <= CloseCombatNumbers.of(resolver.state).prisoner_up_to for die in rolled)
    resolver.emit(PrisonersTaken(captor, team.id, taken, rolled))


def points_for_prisoners(position: Position, side: Side) -> Iterator[Term]:
    each = CloseCombatNumbers.of(position).prisoner_points
    captors = {
        unit.id: prisoners.held
        for unit in position.units.values()
        if unit.side is side and not unit.destroyed and (prisoners := unit.tag(Prisoners))
    }
    for seen in position.all(SeenHeld).values():
        if seen.side is side and seen.unit not in position.units:
            captors[seen.unit] = seen.held
    for captor, held in captors.items() if each else ():
        yield Term("prisoners", held * each, "G8", f"{captor} holds {count_of(held, 'prisoner')}")
