"""The HTTP API and the pages, with no logic of their own."""
