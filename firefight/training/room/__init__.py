"""Teaching a room: who is in it, and the round of questions or the drill that it is on. No window and no network."""

from firefight.training.room.evening import Evening
from firefight.training.room.exercise import Exercise, Progress
from firefight.training.room.round import Bar, Round, RoundPlan

__all__ = ["Bar", "Evening", "Exercise", "Progress", "Round", "RoundPlan"]
