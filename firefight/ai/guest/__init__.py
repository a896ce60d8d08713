"""What the computer knows of the guest rules, a file for each. With a rule off, its file changes nothing."""
