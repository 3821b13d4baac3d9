"""Manage who may use the server, and their API tokens."""
