"""The scenario being edited, and every edit as a function from one scenario to the next. Nothing here draws."""
