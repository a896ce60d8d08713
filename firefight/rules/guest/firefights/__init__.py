"""G4: firefights, from Force on Force. Handfuls of dice replace B5 and B6 when foot fires small arms at foot."""

from firefight.rules.guest.firefights.exchange import Firefights
from firefight.rules.guest.firefights.teams import Casualties

PARTS = (Firefights(), Casualties())
