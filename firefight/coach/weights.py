"""Written by ``python -m benchmarks.coach fit``."""

WEIGHTS = {
    "banked": 1.26,
    "held": 0.59,
    "safe": 0.96,
    "contest": 1.48,
    "posted": 0.83,
    "exits": 0.69,
    "force": 0.40,
    "guns": 0.70,
    "breaking": 0.97,
    "race": 1.49,
    "us": -0.05,
}
