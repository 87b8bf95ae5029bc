"""The class list: reading it, keeping it up to date, and finding a student on it."""
