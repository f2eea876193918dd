"""What all games share: outcomes, backward induction, strategies, errors."""
