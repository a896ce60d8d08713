"""Vector drawings that know nothing of the game, and the two formats that they are written in."""
