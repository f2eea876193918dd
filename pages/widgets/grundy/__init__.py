"""The parts of the Nim page and of the card page."""
