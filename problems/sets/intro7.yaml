title: 'INTRO7: the normal distribution'
problems: [two-entrance-exams, rice-bags, help-line-times]
