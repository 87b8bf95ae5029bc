title: 'WHW2: least squares, residuals and influence'
problems: [marble-run, kiln-residuals, odd-delivery]
