"""Every teaching decision, with no network, database, clock or global randomness."""
