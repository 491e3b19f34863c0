"""The parts of the local reading, over the patterns in content/hearing."""
