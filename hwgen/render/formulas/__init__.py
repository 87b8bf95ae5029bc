"""Mathematical notation, for the screen and for print."""
