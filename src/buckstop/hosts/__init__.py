"""Buckstop inside other agents: an MCP server, a gate on their answers, and their configuration."""
