"""The Rules workshop, where a ruleset is written, measured and tried."""
