"""YAML files to a checked problem or set."""
