"""Making maps and battles, with no window."""
