"""A team's own rules, written as data. Each kind judges both a worked-out design and a saved answer."""
