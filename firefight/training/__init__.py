"""The training course, with no window: drills, quizzes, comparisons, the rulebook and results."""
