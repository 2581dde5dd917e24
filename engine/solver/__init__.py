"""Reading a problem that someone brings, and solving it with working."""
