"""Learn from what the gates, the rules and reviewers have stopped."""
