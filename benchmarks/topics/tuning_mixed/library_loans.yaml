title: How long library books stay out
values:
  f1: integer(6, 16)
  f2: integer(18, 34)
  f3: integer(10, 24)
  f4: integer(3, 11)
  counts_by_class: '[f1, f2, f3, f4]'
  midpoints: '[4, 11, 18, 25]'
  n: f1 + f2 + f3 + f4
  long_loan: integer(22, 28)
require:
  - abs(z - 2) > 0.05
text: |
  A librarian groups a sample of loans by their length. The number that lasted 1 to 7 days is {{ f1 }}, the number that
  lasted 8 to 14 days is {{ f2 }}, the number that lasted 15 to 21 days is {{ f3 }}, and the number that lasted 22 to 28
  days is {{ f4 }}.
parts:
  cumulative:
    ask: Find the cumulative relative frequency of the second class, as a percentage.
    answer: 100 * (f1 + f2) / n
    decimals: 1
    unit: percent
  average:
    ask: Use the class midpoints to estimate the mean length of a loan.
    answer: weighted_mean(midpoints, counts_by_class)
    decimals: 2
    unit: days
  variance:
    ask: Estimate the sample variance in the same way.
    answer: sum(counts_by_class * (midpoints - average)^2) / (n - 1)
    decimals: 2
    points: 2
  spread:
    ask: Estimate the sample standard deviation.
    answer: sqrt(variance)
    decimals: 2
    unit: days
  z:
    ask: One novel was out for {{ long_loan }} days. Find its z-score.
    answer: (long_loan - average) / spread
    decimals: 2
  verdict:
    kind: choice
    ask: A value more than two standard deviations from the mean is called unusual. Is that loan unusual?
    options:
      unusual: {text: It is unusual, when: abs(z) > 2}
      usual: {text: It is not unusual, when: abs(z) <= 2}
