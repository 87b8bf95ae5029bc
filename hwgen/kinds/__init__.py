"""The kinds of part, one module each, behind the interface in `kind.py`."""
