"""Statistics homework with each student's own numbers, and fair marking."""
