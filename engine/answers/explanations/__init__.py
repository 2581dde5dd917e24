"""Marking of answers given in the learner's own words."""
