"""The page that plays a heap game out."""
