"""The Gradescope autograder: the zip, and the program in it."""
