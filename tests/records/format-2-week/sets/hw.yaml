title: Homework
due: 2027-01-08 09:00
late: {per_day: 0.1}
tries: 3
problems: [field, lawn]
