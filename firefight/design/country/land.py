"""The bare country, before anyone has settled it."""

from random import Random

from firefight.board import Board
from firefight.design.country.relief import Relief
from firefight.design.country.settings import Country, Course, Water
from firefight.design.country.valleys import Valleys


class Land:
    def __init__(self, settings: Country, course: Course, dice: Random) -> None:
        self.course = course
        self.board = Board(*settings.size)
        self.valleys = Valleys(self.board, course, dice)
        self.relief = Relief(self.board, self.valleys, settings.hills, dice)
        # Dry country keeps its valleys.
        courses = [] if settings.water is Water.NONE else self.valleys.courses
        self.river = courses[0] if settings.water is Water.RIVER else []
        self.streams = [side for course in courses[bool(self.river) :] for side in course]
        self.water = frozenset(self.river + self.streams)
