"""Many computer games of one battle, and what they add up to."""
