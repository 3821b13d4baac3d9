"""The same cases on one model, bare and in the harness, graded against their own keys. See docs/evals.md."""
