"""A club's own rules, which are data: ``conditions`` is their shape, and ``effects`` puts them into a game."""
