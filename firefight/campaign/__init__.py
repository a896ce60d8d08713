"""Linked battles, with no window. ``docs/campaign.md`` describes them."""

from firefight.campaign.reading import read_plan
from firefight.campaign.state import Campaign

__all__ = ["Campaign", "read_plan"]
