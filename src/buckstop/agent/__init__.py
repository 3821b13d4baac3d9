"""The power agent: design, audit and the catalogue as a pack of the harness. See docs/agent.md."""
