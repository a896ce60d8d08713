"""The elite's look-ahead: it plays the rest of the turn many times over, on a small model of the fight."""
