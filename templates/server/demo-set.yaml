title: This week's homework
due: {{ next_due }}
tries: 3
problems: [shoe-prints, two-keyboards, marble-run]
