"""The turn, and the conversations it is kept in."""
