title: 'LHW4: indicators and interactions with software'
problems: [cricket-chirps-lab]
