"""Hosting games for browsers and programs. Only ``web`` and what imports it bring in aiohttp."""

DEFAULT_PORT = 8776
"""Fixed, because a link must still work after a restart."""
