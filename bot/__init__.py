"""The front ends: they relay, store and deliver, and know no statistics."""
