"""What the elite makes of what it cannot see."""
