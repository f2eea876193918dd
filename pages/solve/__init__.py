"""The page that solves a heap game."""
