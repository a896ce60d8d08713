"""Pages for club rules, numbers, results tables, weapons and unit types. The editor and the workshop share them."""
