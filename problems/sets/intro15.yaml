title: 'INTRO15: regression'
problems: [four-tomatoes, cricket-thermometer, kiln-residuals, cafe-tempo]
