"""G7: wildfire, from Michael White's rules for Flintloque. Fires are dominoes, drawn from one set of 28."""

from firefight.rules.guest.wildfire.burning import Wildfire
from firefight.rules.guest.wildfire.misfires import Misfires
from firefight.rules.guest.wildfire.upkeep import Upkeep

PARTS = (Wildfire(), Misfires(), Upkeep())
