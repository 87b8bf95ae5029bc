title: 'INTRO10: inference for means'
problems: [honest-honey, two-keyboards, paper-planes, nurses-sleep]
