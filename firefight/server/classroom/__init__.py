"""A training room's phones: one link at which players pick their names, and then a link for each of them."""

from firefight.server.classroom.classroom import Classroom

__all__ = ["Classroom"]
