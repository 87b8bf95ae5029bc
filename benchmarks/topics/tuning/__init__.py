"""The problems on which marking rules may be tuned."""
