title: 'INTRO3: two-way tables, association and correlation'
problems: [travel-and-lateness, two-driving-schools, four-tomatoes]
