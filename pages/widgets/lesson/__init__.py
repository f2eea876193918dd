"""The parts of the lesson page and of the play page."""
