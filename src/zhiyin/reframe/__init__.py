"""Rethink: one troubling thought, taken through identify, examine and reframe."""
