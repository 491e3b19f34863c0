"""What is remembered about a person: finding it, keeping it, recalling it and forgetting it."""
