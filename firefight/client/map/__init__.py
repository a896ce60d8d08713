"""The map on screen: where hexes lie, the camera over them, and the survey sheet drawn in code from a board."""
