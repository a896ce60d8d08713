"""The cards that explain the guest rules."""
