"""Central German country from a seed: valleys first, then the hills between them, then what people made of both."""

from firefight.design.country.generate import generate_map
from firefight.design.country.settings import SMALLEST, Amount, Country, Course, Water

__all__ = ["SMALLEST", "Amount", "Country", "Course", "Water", "generate_map"]
