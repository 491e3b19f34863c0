"""Local speech, silence and background sound."""
