"""Documents to print or to open in other programs."""
