"""The parts of the battle page."""
