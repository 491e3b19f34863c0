"""Alembic migrations, numbered in order. A released one never changes."""
