"""The course folder, its records, and the build and grade runs."""
