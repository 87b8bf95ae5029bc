title: 'WHW9: F tests and collinearity'
problems: [coffee-stained-anova, shoe-prints]
