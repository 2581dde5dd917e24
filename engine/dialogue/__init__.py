"""Events in, replies out: the private protocol and group rounds."""
