"""Marking the class, and writing build/<set>/results/."""
