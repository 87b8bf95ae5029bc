"""The class's handouts as one PDF."""
