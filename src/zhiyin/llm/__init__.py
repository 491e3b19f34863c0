"""Language models: endpoints and their quirks, typed output, and the embedded model."""
