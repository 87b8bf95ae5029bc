"""Review files: the queue that goes out to markers, and the decisions that come back in it."""
