"""The page of games on a board."""
