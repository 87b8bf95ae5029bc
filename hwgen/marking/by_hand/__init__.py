"""A problem as a student works it: with textbook formulas written out, and going on from their own answers."""
