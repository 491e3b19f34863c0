"""The database, its migrations, keys and leases."""
