"""Conversations that keep nothing, and take their state from the request's history."""
