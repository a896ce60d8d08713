"""The pages of the table-top set. Lengths are in points."""
