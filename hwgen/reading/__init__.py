"""What a student typed, and how it is read. Knows no key and imports no NumPy."""
