"""G8: close combat and prisoners, from FireForce and Force on Force."""
