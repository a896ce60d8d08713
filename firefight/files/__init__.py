"""YAML in and out: scenarios and saves, with errors that name the line."""
