"""The kinds of part, one module each, behind the interface in `interface/kind.py`."""
