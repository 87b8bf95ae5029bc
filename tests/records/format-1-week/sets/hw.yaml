title: Homework
due: 2026-10-01 23:59
late: {per_day: 0.1}
extensions: {1008: 2026-10-05 23:59}
excused: [1014]
problems: [field]
