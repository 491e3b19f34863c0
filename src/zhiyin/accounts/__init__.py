"""Accounts on a shared server."""
