"""The scenario editor. ``model`` has no window; ``tools`` turn strokes on the map into its edits."""
