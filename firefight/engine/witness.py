"""B4's secrecy: the one filter for both views and logs."""

from firefight.engine.scenario import Hidden
from firefight.engine.state import State
from firefight.engine.units import Marker, Unit
from firefight.engine.words import Audience, Phase, Side


class Witness:
    """Says what an audience may know of a state."""

    def __init__(self, state: State, audience: Audience) -> None:
        self.state = state
        self.hidden = state.options.hidden
        self.audience = Audience.UMPIRE if self.hidden is Hidden.NONE else audience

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
        unit = self.state.units[unit_id]
        return unit.spotted or self.sees_counters_of(unit.side)

    @property
    def sees_blanks(self) -> bool:
        return self.hidden is Hidden.FACE_DOWN and self.state.phase is not Phase.SETUP

    def sees_blank(self, unit: Unit) -> bool:
        """Whether an unspotted unit shows as a face-down counter. A loss that nobody saw stays one until found."""
        return self.sees_blanks and unit.can_be_found

    def knows_of(self, marker: Marker) -> bool:
        return marker.shown_to(self.audience) is not None

    def learns_when_seen(self, side: Side) -> bool:
        """Whether it is told that a unit of that side has been spotted. In blind play that would betray a spotter."""
        return self.hidden is not Hidden.BLIND or str(self.audience) != side
