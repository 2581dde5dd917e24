"""Distributions, the decision rule, regions, error and risk."""
