"""G15: off-board positions, from Force on Force."""

from firefight.rules.guest.off_board.positions import OffBoard
from firefight.rules.guest.off_board.sending import Sending

PARTS = (OffBoard(), Sending())
