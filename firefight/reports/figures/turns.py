"""The game cut into turns: what happened where in each, its log, and the position that it left."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from firefight.board import Hex, Place
from firefight.engine import depiction
from firefight.engine.events import Cue, Event, Line
from firefight.engine.glyphs import Glyph
from firefight.engine.shots import Attack, AttackKind, Odds
from firefight.engine.state import State
from firefight.engine.view import View, view_of
from firefight.engine.witness import Witness
from firefight.engine.words import Audience, Phase, Result, Side
from firefight.files.saves import Save
from firefight.game.folding import add_line
from firefight.rules.base.fire import AreaSwept
from firefight.rules.base.march import Entered
from firefight.rules.base.results import Destroyed
from firefight.rules.base.turn import PhaseBegan

NOTE = "note"
"""Stands in place of a rule's id on a line that a person wrote."""


class Fire(NamedTuple):
    """``result`` is None for area fire, which is aimed at a hex."""

    odds: Odds
    result: Result | None
    tag: str = ""
    """What it did, in place of its result's letters."""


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

    @cached_property
    def glyphs(self) -> list[Glyph]:
        """Those at the turn's end, with the smoke and flares that went out in it. Target lists are for the set-up."""
        last = [glyph for glyph in depiction.glyphs(self.after) if glyph.symbol != "cross" or self.number is None]
        kept = {(glyph.symbol, glyph.place) for glyph in last}
        first = (glyph for glyph in depiction.glyphs(self.before) if glyph.symbol in ("cloud", "flare"))
        return [*(glyph for glyph in first if (glyph.symbol, glyph.place) not in kept), *last]

    def record(self, event: Event, state: State, cue: Cue, attack: Attack | None) -> None:
        """``cue`` and ``attack`` are from the audience's line about the event, so they hold only what was seen."""
        if attack and (odds := attack.odds):
            if odds.kind is AttackKind.MINE:
                self.mine_strikes.append(odds.at)
            elif cue.origin and not (odds.kind is AttackKind.AREA and odds.on_table):
                self.shots.append(Fire(odds, attack.result, attack.brief))
        elif cue.kind == "shell" and isinstance(cue.at, Hex):
            if cue.number is None:
                self.shells.append(Shell(cue.at, state.tables.artillery.radius))
            elif cue.at in state.board:
                self.shells.append(Shell(cue.at, cue.number))
        match event:
            case Entered(unit, hex) if cue.unit:
                self.sides[unit] = state.units[unit].side
                self.moves.setdefault(unit, [state.units[unit].hex]).append(hex)
            case AreaSwept(swept):
                self.shots.append(Fire(swept, None))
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
                    turns[-1].record(event, state, line.cue, line.attack)
                add_line(turns[-1].lines, line)
            event.apply(state)
        if played in save.notes:
            turns[-1].lines.append(Line(save.notes[played], NOTE))
    # A save that was cut short can hold notes on orders that it has lost.
    turns[-1].lines += [Line(text, NOTE) for played, text in sorted(save.notes.items()) if played >= len(entries)]
    return turns
