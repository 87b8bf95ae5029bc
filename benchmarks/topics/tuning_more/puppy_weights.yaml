title: Puppy weights
values:
  n: integer(8, 13)
  kg: round(normal(uniform(4, 9), uniform(0.7, 1.5), size=n), 2)
  score: round(-uniform(0.6, 2.2), 2)
require:
  - abs(cv - 16) > 0.3
files:
  puppies.csv: frame(kg=kg)
text: |
  A vet weighs a sample of puppies, in kilograms. The weights are also in your file.

  {{ table(kg=kg, across=true) }}
parts:
  q3:
    ask: Find the third quartile.
    answer: quantile(kg, 0.75)
    decimals: 2
  iqr:
    ask: Find the interquartile range.
    answer: q3 - quantile(kg, 0.25)
    decimals: 2
  average:
    ask: Find the mean.
    answer: mean(kg)
    digits: 4
  variance:
    ask: Find the sample variance.
    answer: var(kg)
    decimals: 3
  cv:
    ask: Find the coefficient of variation.
    answer: 100 * sqrt(variance) / average
    decimals: 1
    unit: percent
  weight:
    ask: Another puppy has a z-score of {{ score }} against this sample. Find its weight.
    answer: average + score * sqrt(variance)
    decimals: 2
  verdict:
    kind: choice
    ask: The vet calls a sample uneven if its coefficient of variation is above 16%. What is this one?
    options:
      above: {text: An uneven sample, when: cv > 16}
      below: {text: An even sample, when: cv <= 16}
