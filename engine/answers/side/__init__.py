"""Messages that are not answers: what they ask for, and the reference that replies."""
