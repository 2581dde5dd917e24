"""Which of the values in a message is its answer."""
