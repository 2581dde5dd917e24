"""The curriculum: its schema, drawing questions from it, and checking it."""
