"""The practice protocol and commands of a private chat."""
