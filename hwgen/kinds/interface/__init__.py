"""What every kind of part is built from."""
