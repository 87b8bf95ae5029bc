title: 'WHW5: a first look at multiple regression'
problems: [tomato-beds, sourdough-rise, paper-helicopters]
