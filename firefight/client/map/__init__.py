"""The map on screen: the camera, and the painted sheet kept as tiles."""
