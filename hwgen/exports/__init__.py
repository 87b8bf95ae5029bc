"""One package for each family of export targets."""
