"""Alerts, shared conversations and the access log."""
