"""The parts of the report page: its maps, its legend and its template."""
