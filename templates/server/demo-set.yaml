title: This week's homework
due: {{ next_due }}
tries: 3
problems: [joyces-magnets, levittown, tomato-beds]
