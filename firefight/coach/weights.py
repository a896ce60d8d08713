"""Written by ``python -m benchmarks.coach fit``."""

WEIGHTS = {
    "banked": 1.44,
    "held": 1.14,
    "safe": 1.29,
    "contest": 0.68,
    "posted": 1.48,
    "exits": 1.19,
    "force": 1.22,
    "guns": -0.03,
    "breaking": 0.88,
    "race": 2.00,
    "us": 0.14,
    "held early": -1.18,
    "contest early": 1.21,
}
