"""The parts of the heap page, and the task in hand that other pages share."""
