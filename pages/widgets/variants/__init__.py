"""The parts of the page of variants."""
