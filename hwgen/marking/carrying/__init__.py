"""Credit for correct working after an error, and the guards on that credit."""
