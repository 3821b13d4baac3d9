"""The catalogue of real parts, and the datasheets behind it."""
