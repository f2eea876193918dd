"""The three ways to solve a task at the exam, and the check of a student's own program."""
