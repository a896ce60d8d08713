"""What the guest rules put on the map."""
