"""What lets many processes act as one server."""
