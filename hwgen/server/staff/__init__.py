"""The pages that instructors and TAs use."""
