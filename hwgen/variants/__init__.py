"""One student's values: draws, requirements, keys and accepted ranges."""
