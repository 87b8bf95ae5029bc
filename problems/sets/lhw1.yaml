title: 'LHW1: simple regression with software'
problems: [moving-day-lab]
