"""Skills in the Agent Skills format, each bound to tools, a policy and example dialogues."""
