"""A second group of problems on which marking rules may be tuned."""
