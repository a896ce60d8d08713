"""What a press or a drag on the map does."""
