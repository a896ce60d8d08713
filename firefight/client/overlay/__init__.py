"""Everything drawn over the terrain: counters, markers, routes, lines of fire and animation."""
