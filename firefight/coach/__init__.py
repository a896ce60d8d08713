"""The review of a side's decisions, the drills made from it, and each side's chance of winning. It has no window."""
