"""Talk (倾诉): listening first, advice when asked."""
