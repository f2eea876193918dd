"""The page of the word game."""
