"""What spans the sets of a course: its students, the gradebook, late joiners, and quizzes on paper."""
