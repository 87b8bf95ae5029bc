title: 'INTRO12: chi-square tests'
problems: [ice-cream-flavors, campus-travel, cracked-tiles]
