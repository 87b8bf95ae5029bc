title: 'WHW7: indicators, centering and interactions'
problems: [apartment-rents, newborn-weights, heating-bills]
