title: 'WHW4: inference and prediction from a line'
problems: [cafe-tempo, geyser-clock, uc-merced-enrollment]
