"""The lesson, and the reveal of any task by layers."""
