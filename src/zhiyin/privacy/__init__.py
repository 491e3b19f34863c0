"""What leaves for a remote model: consent, masking, and the record of calls."""
