"""A game as JSON for one audience's page, and that page's actions. It asks the seat, and decides no rule."""

from firefight.server.describing.remote import Remote

__all__ = ["Remote"]
