"""An instructor's data file: which of its rows are data, and what its columns hold."""
