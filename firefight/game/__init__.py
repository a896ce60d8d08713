"""A game in progress: a scenario, the orders given so far, and what each audience has seen of them."""
