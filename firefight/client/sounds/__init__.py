"""Quiet sounds for what the screen shows."""
