"""Problems from across a first course, on which marking rules may be tuned."""
