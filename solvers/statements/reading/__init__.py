"""A statement in Russian to a task."""
