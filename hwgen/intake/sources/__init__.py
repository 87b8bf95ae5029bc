"""Files, downloads and form tables, read into submissions."""
