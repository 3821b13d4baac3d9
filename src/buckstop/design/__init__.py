"""Request to spec, spec to candidates, and the review of any design."""
