"""The bars and panels round the map."""
