"""A text to tokens."""
