title: Passengers in airport taxis
values:
  f1: integer(14, 30)
  f2: integer(9, 22)
  f3: integer(4, 12)
  f4: integer(2, 8)
  fee: 0.25 * integer(9, 19)
  base: integer(18, 32)
  sizes: '[1, 2, 3, 4]'
  f: '[f1, f2, f3, f4]'
text: |
  A dispatcher logs a sample of taxi trips. One passenger rode on {{ f1 }} trips, two passengers on {{ f2 }} trips,
  three passengers on {{ f3 }} trips, and four passengers on {{ f4 }} trips.
parts:
  share: {ask: 'What proportion of the trips had at least three passengers?', answer: (f3 + f4) / sum(f), decimals: 3}
  xbar: {ask: Find the mean number of passengers., answer: 'weighted_mean(sizes, f)', decimals: 3}
  variance: {ask: Find the sample variance., answer: sum(f * (sizes - xbar)^2) / (sum(f) - 1), decimals: 3}
  s: {ask: Find the sample standard deviation., answer: sqrt(variance), decimals: 3}
  fare:
    ask: The fare in dollars is a flat {{ base }} plus a charge of {{ fee }} for each passenger. Find the mean fare.
    answer: base + fee * xbar
    decimals: 2
  fare_sd: {ask: Find the standard deviation of the fares., answer: fee * s, decimals: 2}
