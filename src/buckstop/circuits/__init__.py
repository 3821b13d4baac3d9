"""Circuit physics as pure functions, and SPICE decks."""
