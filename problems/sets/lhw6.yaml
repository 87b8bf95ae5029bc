title: 'LHW6: logistic regression with software'
problems: [late-flights-lab]
