"""The dice for messages, which G2's reports and G3's calls share."""

from firefight.engine.dice import Stream

RADIO = Stream("radio", "the radio", sides=12)
