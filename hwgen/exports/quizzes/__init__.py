"""A set as a pool of questions for an LMS's own quizzes."""
