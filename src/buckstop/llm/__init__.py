"""Clients for chat and embedding models behind an OpenAI-compatible API."""
