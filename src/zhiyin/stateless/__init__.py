"""Conversations as chat clients hold them: every request brings the whole history, and no id."""
