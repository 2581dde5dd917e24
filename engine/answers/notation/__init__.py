"""From what was typed to words and spans of maths."""
