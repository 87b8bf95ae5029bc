title: 'INTRO2: descriptive statistics and graphs'
problems: [walk-to-class, phone-repairs, hotel-ratings]
