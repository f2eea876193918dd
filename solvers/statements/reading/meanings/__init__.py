"""Facts in plain words, to be shown beside the phrases that they came from."""
