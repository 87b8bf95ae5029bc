title: 'LHW9: multiple regression with software'
problems: [levittown-lab]
