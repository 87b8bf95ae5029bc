title: Household sizes in a village
values:
  f1: integer(9, 22)
  f2: integer(14, 30)
  f3: integer(7, 18)
  f4: integer(5, 15)
  f5: integer(2, 7)
  sizes: [1, 2, 3, 4, 5]
  tally: '[f1, f2, f3, f4, f5]'
  n: sum(tally)
  large: pick(5, 6)
require:
  - abs(z - 2) > 0.08
text: |
  A village clerk counted the people in a random sample of households. Those with one person numbered {{ f1 }}, those
  with two numbered {{ f2 }}, those with three numbered {{ f3 }}, those with four numbered {{ f4 }}, and those with
  five numbered {{ f5 }}. None had more.
parts:
  share:
    ask: What percentage of the sampled households have at least three people?
    answer: 100 * (f3 + f4 + f5) / n
    decimals: 1
    unit: percent
  average:
    ask: Find the mean number of people in a household.
    answer: weighted_mean(sizes, tally)
    decimals: 2
  variance:
    ask: Find the sample variance.
    answer: sum(tally * (sizes - average)^2) / (n - 1)
    decimals: 3
    points: 2
  spread:
    ask: Find the sample standard deviation.
    answer: sqrt(variance)
    decimals: 2
  z:
    ask: A new family has a household size of {{ large }}. Find its z-score against this sample.
    answer: (large - average) / spread
    decimals: 2
  verdict:
    kind: choice
    ask: Call a value unusual if it is more than two standard deviations from the mean. Is this family's size unusual?
    options:
      unusual: {text: It is unusual, when: abs(z) > 2}
      usual: {text: It is within the usual range, when: abs(z) <= 2}
