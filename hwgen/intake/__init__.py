"""Rosters and submissions, as learning management systems hand them over."""
