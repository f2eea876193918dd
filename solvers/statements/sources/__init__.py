"""Files to text, and the statements in a text."""
