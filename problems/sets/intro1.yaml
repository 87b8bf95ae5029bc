title: 'INTRO1: study design and sampling'
problems: [campus-survey, night-bus-poll, afternoon-naps]
