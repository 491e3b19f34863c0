"""Sessions: a planned course of counselling-style conversations."""
