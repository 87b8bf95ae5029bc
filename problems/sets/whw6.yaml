title: 'WHW6: predictions and their limits'
problems: [moving-day, weighing-ponies]
