due: 2027-04-22 23:59
solutions: true
problems: [stored]
