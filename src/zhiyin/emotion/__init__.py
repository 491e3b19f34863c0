"""What the person is feeling: a local reading, the model's, and their fusion."""
