title: 'WHW3: unbiasedness and the error variance'
problems: [spring-proof, candle-wax, four-hundred-summers]
