title: Rents near campus
values:
  n: integer(11, 18)
  typical: uniform(850, 1600)
  rent: shuffle(round(concat(normal(typical, 0.13 * typical, size=n - 2), typical * uniform(1.2, 2.1, size=2))))
  first: quantile(rent, 0.25)
files:
  rents.csv: frame(rent=rent)
text: |
  Here are the monthly rents, in dollars, of a sample of one-bedroom apartments near campus. They are also in your file.

  {{ table(Rent=rent, across=true) }}
parts:
  middle:
    ask: What is the median rent?
    answer: median(rent)
    decimals: 1
    unit: dollars
  third:
    ask: What is the third quartile?
    answer: quantile(rent, 0.75)
    decimals: 1
    unit: dollars
  limits:
    kind: interval
    ask: Give the lower and upper fences, beyond which a boxplot shows a rent as an outlier.
    answer: '[first - 1.5 * (third - first), third + 1.5 * (third - first)]'
    decimals: 0
    points: 2
  outliers:
    kind: integer
    ask: How many of the rents lie above the upper fence?
    answer: sum(rent > limits[1])
  variation:
    ask: Find the coefficient of variation, as a percentage.
    answer: 100 * sd(rent) / mean(rent)
    decimals: 1
    unit: percent
  skew:
    ask: Find Pearson's index of skewness, $3(\bar{x} - \text{median}) / s$.
    answer: 3 * (mean(rent) - middle) / sd(rent)
    decimals: 2
