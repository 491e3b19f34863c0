"""A person's data as a whole: export, import, erasure, retention, keys and backups."""
