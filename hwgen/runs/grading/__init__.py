"""`hwgen grade`: take in work and decisions, mark the class, and write the results."""
