"""Whole commands, timed from outside."""
