"""What the guest rules add to cards and routes."""
