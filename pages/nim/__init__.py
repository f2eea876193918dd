"""The page of Nim and Grundy numbers."""
