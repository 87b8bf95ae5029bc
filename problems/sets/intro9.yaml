title: 'INTRO9: one and two proportions'
problems: [bike-lane-poll, bean-seeds, dentist-reminders]
