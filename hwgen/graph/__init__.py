"""The expression language: its syntax, functions and their mistaken twins."""
