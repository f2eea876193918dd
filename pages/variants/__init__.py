"""The page of class sets."""
