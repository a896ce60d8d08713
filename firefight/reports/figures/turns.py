"""The game cut into turns: what happened where in each, its log, and the position that it left."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from firefight.board import Hex, Place
from firefight.engine.events import Cue, Event, Line
from firefight.engine.shots import AttackKind, Odds
from firefight.engine.state import State
from firefight.engine.tables import MissionKind
from firefight.engine.view import View, view_of
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase, Result, Side
from firefight.files.saves import Save
from firefight.game.chronicle import add_line
from firefight.rules.base.batteries import Battery
from firefight.rules.base.fire import AreaSwept
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Attacked, Destroyed
from firefight.rules.base.shellfire import MissionLanded
from firefight.rules.base.turn import PhaseBegan
from firefight.rules.guest.firefights.volley import Volley
from firefight.rules.guest.observed_fire.shoots import ShellFell, blast_radius

NOTE = "note"
"""Stands in place of a rule's id on a line that a person wrote."""


class Fire(NamedTuple):
    """``result`` is None for area fire, which is aimed at a hex."""

    odds: Odds
    result: Result | None
    tag: str = ""
    """What a volley did, in place of its result's letters."""


class Shell(NamedTuple):
    hex: Hex
    radius: int


@dataclass
class Turn:
    """``number`` is None for the set-up."""

    number: int | None
    before: View
    after: View
    lines: list[Line] = field(default_factory=list)
    moves: dict[str, list[Hex]] = field(default_factory=dict)
    sides: dict[str, Side] = field(default_factory=dict)
    """The side of each unit that moved, which may be out of sight again by the turn's end."""

    shots: list[Fire] = field(default_factory=list)
    shells: list[Shell] = field(default_factory=list)
    mine_strikes: list[Place] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return "Starting positions" if self.number is None else f"Turn {self.number}"

    def is_quiet(self, heading: int) -> bool:
        """Whether only routine lines follow a phase's heading. The game's result has no topic, and is never quiet."""
        phase = takewhile(lambda line: not line.heading, self.lines[heading + 1 :])
        return self.lines[heading].topic is not None and all(line.routine for line in phase)

    def record(self, event: Event, state: State, cue: Cue) -> None:
        """``cue`` is from the audience's line about the event, and says whether the unit behind it was seen."""
        match event:
            case Entered(unit, hex) if cue.unit:
                self.sides[unit] = state.units[unit].side
                self.moves.setdefault(unit, [state.units[unit].hex]).append(hex)
            case AreaSwept(odds):
                self.shots.append(Fire(odds, None))
            case Attacked(odds) if odds.kind is AttackKind.MINE:
                self.mine_strikes.append(odds.at)
            case Attacked(odds, _, result) if cue.origin and odds.kind is not AttackKind.AREA:
                self.shots.append(Fire(odds, result))
            case Volley(odds) if cue.origin:
                tag = f"−{event.casualties}" if event.casualties else "pin"
                self.shots.append(Fire(odds, event.result, "" if event.result is Result.K else tag))
            case MissionLanded(name) | ShellFell(name):
                battery, single = state.all(Battery)[name], isinstance(event, ShellFell)
                if (
                    battery.mission
                    and battery.mission.kind is MissionKind.HE
                    and (event.hex in state.board or not single)
                ):
                    radius = blast_radius(state, battery) if single else state.tables.artillery.radius
                    self.shells.append(Shell(event.hex, radius))
            case Destroyed(unit):
                self.lost.append(unit)


def turns_of(save: Save, audience: Audience = Audience.UMPIRE) -> list[Turn]:
    """The set-up, then each turn that has begun, as the audience saw them."""
    state, entries = save.game.opening.copy(), save.game.entries
    witness, opening, last = Witness(state, audience), view_of(state, audience), save.game.view(audience)
    turns = [Turn(None, opening, last)]
    for played, entry in enumerate(entries):
        for event in entry.events:
            if isinstance(event, PhaseBegan) and event.phase is not Phase.SETUP and event.turn != turns[-1].number:
                turns[-1].after = view_of(state, audience)
                turns.append(Turn(event.turn, turns[-1].after, last))
            if line := event.tell(witness):
                if line.cue:
                    turns[-1].record(event, state, line.cue)
                add_line(turns[-1].lines, line)
            event.apply(state)
        if played in save.notes:
            turns[-1].lines.append(Line(save.notes[played], NOTE))
    # A save that was cut short can hold notes on orders that it has lost.
    turns[-1].lines += [Line(text, NOTE) for played, text in sorted(save.notes.items()) if played >= len(entries)]
    return turns
