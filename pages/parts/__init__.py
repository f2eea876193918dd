"""What several pages draw: inputs, boards, trees, play and tables."""
