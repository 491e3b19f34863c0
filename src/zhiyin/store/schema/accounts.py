"""Accounts, invitations and API tokens."""
