"""Design and review DC-DC power supplies from real parts, with a source for every number."""

# Each module here is a command, and its function `command` is what runs. Each folder is a group of commands.
