"""`hwgen preview`: one variant for its author."""
