"""Meditate: a meditation written for this moment."""
