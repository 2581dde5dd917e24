"""The terminal front end: the same engine and store, for a person or a script."""
