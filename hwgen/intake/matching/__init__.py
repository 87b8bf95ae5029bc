"""Whose each submission is, and which of a student's submissions count."""
