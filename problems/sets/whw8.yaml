title: 'WHW8: what a coefficient does and does not say'
problems: [fuel-additives, review-sessions, used-sailboats]
