"""Fuzzing; `python -m tests.fuzz --help` says how to run it."""
