"""Playing a game at one computer: whose seat it is, and a tool for each kind of decision."""
