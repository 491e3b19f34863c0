"""The home page: what is due, the mood check-in, the week, and one small step on a low day."""
