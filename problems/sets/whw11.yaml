title: 'WHW11: inference for means'
problems: [honest-honey, paper-planes, two-keyboards]
