"""The one description of the map and its counters, shared by the report and the printed set."""
