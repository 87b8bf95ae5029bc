"""`hwgen check`: try a problem on many draws, and report what would go wrong."""
