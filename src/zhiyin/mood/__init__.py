"""Mood check-ins, which the home page takes and every way may draw on."""
