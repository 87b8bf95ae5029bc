title: 'WHW13: choosing and checking a model'
problems: [river-oxygen, gas-sensor]
