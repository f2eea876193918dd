"""What belongs to a visitor: their state, the address, the language, caches and pacing."""
