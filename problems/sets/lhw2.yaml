title: 'LHW2: leverage and influence with software'
problems: [branch-libraries-lab]
