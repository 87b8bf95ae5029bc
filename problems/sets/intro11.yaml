title: 'INTRO11: errors, power and sample size'
problems: [filling-machine, reading-study, plant-extracts]
