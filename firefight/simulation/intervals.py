"""Estimates with their 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
_SMALL_SAMPLE_T = (12.706, 4.303, 3.182, 2.776)


class Estimate(NamedTuple):
    """The interval is missing where there are too few games to give one."""

    value: float
    low: float | None
    high: float | None

    def text(self, form: str) -> str:
        interval = "" if self.low is None else f" ({self.low:{form}} to {self.high:{form}})"
        return f"{self.value:{form}}{interval}"


def proportion(successes: int, trials: int) -> Estimate:
    """Wilson's score interval."""
    share, weight = successes / trials, Z * Z / trials
    centre = (share + weight / 2) / (1 + weight)
    spread = sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight)
    return Estimate(share, max(0, min(share, centre - spread)), min(1, max(share, centre + spread)))


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval."""
    centre = fmean(values)
    if len(values) < 2:
        return Estimate(centre, None, None)
    spread = _student(len(values) - 1) * stdev(values) / sqrt(len(values))
    return Estimate(centre, centre - spread, centre + spread)


def paired_difference(pairs: Sequence[tuple[bool, bool]]) -> Estimate:
    """The first share less the second, by Bonett and Price's adjusted Wald interval.

    Unlike the plain one it does not shrink to nothing when no pair differs.
    """
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    up, down = (gained + 1) / (len(pairs) + 2), (lost + 1) / (len(pairs) + 2)
    spread = Z * sqrt((up + down - (up - down) ** 2) / (len(pairs) + 2))
    return Estimate((gained - lost) / len(pairs), max(-1, up - down - spread), min(1, up - down + spread))


def ratio(pairs: Sequence[tuple[int, int]]) -> Estimate:
    """The first total over the second. Moves in one game are not independent, so each game counts as one sample."""
    whole = sum(of for _, of in pairs)
    if not whole:
        return Estimate(0, None, None)
    share = sum(part for part, _ in pairs) / whole
    errors = mean([(part - share * of) * len(pairs) / whole for part, of in pairs])
    if errors.high is None:
        return Estimate(share, None, None)
    return Estimate(share, max(0, share - errors.high), min(1, share + errors.high))


def _student(freedom: int) -> float:
    """The 97.5th percentile of t. From five degrees of freedom, three terms of its series are within 0.1%."""
    if freedom <= len(_SMALL_SAMPLE_T):
        return _SMALL_SAMPLE_T[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
