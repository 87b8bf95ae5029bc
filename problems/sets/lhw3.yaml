title: 'LHW3: a sample of house sales'
problems: [own-data]
