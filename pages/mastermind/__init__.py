"""The page of Mastermind."""
