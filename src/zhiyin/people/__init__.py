"""Who is talking, and how they sign in."""
