"""Facts to the parts of a task."""
