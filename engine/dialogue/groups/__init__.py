"""Rounds in study groups, daily questions in channels, and the class report."""
