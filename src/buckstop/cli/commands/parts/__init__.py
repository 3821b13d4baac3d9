"""Import, search, show and keep the parts of the catalogue."""
