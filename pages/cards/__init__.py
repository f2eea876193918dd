"""The page of the card game."""
