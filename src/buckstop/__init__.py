"""DC-DC power-supply design and review, with a source for every number."""
