"""Teaching backward induction: the layers, the reason for a cell, the lesson's steps, and an opponent to try."""
