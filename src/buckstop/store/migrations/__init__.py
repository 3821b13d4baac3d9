"""Alembic migrations. They are append-only: a released one never changes."""
