"""What a problem, a set and a course consist of, and the YAML that describes them."""
