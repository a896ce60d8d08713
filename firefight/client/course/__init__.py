"""The training screens: drills, quizzes, comparisons, and the trainer's roster, stage and results."""
