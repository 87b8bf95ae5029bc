"""Grades and feedback in the files that each LMS imports."""
