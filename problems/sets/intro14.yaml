title: 'INTRO14: bootstrap and randomization'
problems: [plumber-visits, water-tasting, word-lists]
