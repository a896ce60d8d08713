"""B4's secrecy: the one filter for both views and logs."""

from firefight.board import Hex
from firefight.engine import common
from firefight.engine.scenario import Hidden
from firefight.engine.shots import Odds
from firefight.engine.state import State
from firefight.engine.units import Marker, Unit
from firefight.engine.words import Audience, Phase, Side


class Witness:
    """Says what an audience may know of a state."""

    def __init__(self, state: State, audience: Audience) -> None:
        self.state = state
        self.hidden = state.options.hidden
        self.audience = Audience.UMPIRE if self.hidden is Hidden.NONE else audience

    @property
    def in_common(self) -> bool:
        """Whether it is kept to what each side knows that the other knows, as ``both`` is in blind play."""
        return self.audience is Audience.BOTH and self.state.common is not None

    def trusted_by(self, side: Side) -> bool:
        return self.audience.trusted_by(side)

    @property
    def counters_are_open(self) -> bool:
        """Even open counters are set up in secret."""
        return self.hidden is Hidden.OPEN and self.state.phase is not Phase.SETUP

    def sees_counters_of(self, side: Side) -> bool:
        """Whether it sees all that side's units, with all that is on them."""
        return self.audience.trusted_by(side) or self.counters_are_open

    def owns(self, unit_id: str) -> bool:
        """Whether it may know that unit's secrets."""
        return self.sees_counters_of(self.state.units[unit_id].side)

    def knows(self, unit_id: str) -> bool:
        """Whether it sees that unit face up."""
        if self.in_common:
            return common.is_in_contact(self.state, unit_id)
        unit = self.state.units[unit_id]
        return unit.spotted or self.sees_counters_of(unit.side)

    def sees_step(self, unit_id: str, hex: Hex) -> bool:
        return self.knows(unit_id) and (not self.in_common or common.is_in_contact(self.state, unit_id, hex))

    def sees_loss(self, unit_id: str) -> bool:
        return common.fate_is_known(self.state, unit_id) if self.in_common else self.knows(unit_id)

    def sees_target(self, odds: Odds) -> bool:
        if self.in_common:
            return odds.target in common.parties(self.state, odds)
        return odds.target is not None and self.knows(odds.target)

    def sees_attacker(self, odds: Odds) -> bool:
        if odds.by not in self.state.units:
            return True
        return odds.by in common.parties(self.state, odds) if self.in_common else self.knows(odds.by)

    @property
    def sees_blanks(self) -> bool:
        return self.hidden is Hidden.FACE_DOWN and self.state.phase is not Phase.SETUP

    def sees_blank(self, unit: Unit) -> bool:
        """Whether an unspotted unit shows as a face-down counter. A loss that nobody saw stays one until found."""
        return self.sees_blanks and unit.can_be_found

    def knows_of(self, marker: Marker) -> bool:
        return self.shown(marker) is not None

    def shown(self, marker: Marker) -> Marker | None:
        if marker.about_counters and self.counters_are_open:
            return marker.shown_to(Audience.UMPIRE)
        if self.state.common and self.in_common:
            return marker.shown_in_common(self.state.common)
        return marker.shown_to(self.audience)

    def learns_when_seen(self, side: Side) -> bool:
        """Whether it is told that a unit of that side has been spotted. In blind play that would betray a spotter."""
        return self.hidden is not Hidden.BLIND or not (str(self.audience) == side or self.in_common)
