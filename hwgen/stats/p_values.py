"""The one threshold below which a p-value is reported as a bound."""

SMALL_P = 0.001
"""Textbooks and journals write any smaller p-value as "<0.001", so students may too, and hwgen prints it so."""
