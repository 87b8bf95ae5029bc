title: 'WHW1: correlation and the line'
problems: [cricket-thermometer, four-tomatoes, second-round]
