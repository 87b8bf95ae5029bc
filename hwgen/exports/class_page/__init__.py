"""One page that opens each student's handout."""
