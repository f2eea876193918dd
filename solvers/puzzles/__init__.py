"""Mastermind, and puzzles whose short programs are stepped through on the user's own input."""
