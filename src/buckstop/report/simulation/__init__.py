"""Views of a simulated design, and of what was read from SPICE files."""
