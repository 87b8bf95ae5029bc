"""Regression and distributions: arrays in, numbers out. Knows nothing of homework."""
