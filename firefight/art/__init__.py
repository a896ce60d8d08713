"""Paints a map's ground with pygame and no display, for the window and for the browser's page."""
