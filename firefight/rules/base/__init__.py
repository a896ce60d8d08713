"""Part B: the base game. Each file opens with the id of the rule that it holds."""
