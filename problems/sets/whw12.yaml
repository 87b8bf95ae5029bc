title: 'WHW12: logistic regression'
problems: [soccer-kicks, gym-renewals]
