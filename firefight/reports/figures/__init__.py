"""What the report counts. All of it is read from recorded events."""
