"""The pages that students use."""
