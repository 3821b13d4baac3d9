"""Plan and run work orders, and decide what they leave to a person."""
