"""The marking desk, and the piles of answers that wait for it."""
