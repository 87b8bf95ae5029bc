"""YAML to a checked problem, set or course."""
