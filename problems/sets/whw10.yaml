title: 'WHW10: regression by calculator'
problems: [moxillation, uc-merced-enrollment, joyces-magnets, levittown]
