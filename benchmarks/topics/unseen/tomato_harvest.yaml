title: Tomatoes from a community garden
values:
  n: integer(11, 18)
  pounds: round(concat(normal(uniform(9, 14), uniform(1.5, 3), size=n - 1), uniform(16, 25)), 1)
  plants: frame(pounds=shuffle(pounds))
require:
  - min(pounds) > 2
  - abs(z - 2.5) > 0.05
files:
  tomatoes.csv: plants
text: Your file gives the `pounds` of fruit picked from each plant in a sample of tomato plants.
parts:
  xbar: {ask: Find the mean harvest., answer: mean(pounds), decimals: 2}
  middle: {ask: Find the median harvest., answer: median(pounds), decimals: 2}
  s: {ask: Find the sample standard deviation., answer: sd(pounds), decimals: 2}
  spread: {ask: Find the interquartile range., answer: iqr(pounds), decimals: 2}
  cv: {ask: Find the coefficient of variation as a percentage., answer: 100 * s / xbar, decimals: 1, unit: percent}
  z: {ask: Find the z-score of the largest harvest., answer: (max(pounds) - xbar) / s, decimals: 2}
  unusual:
    kind: choice
    ask: The gardeners call a harvest exceptional if its z-score is above 2.5. Is the largest one exceptional?
    options:
      exceptional: {text: It is exceptional, when: z > 2.5}
      ordinary: {text: It is not exceptional, when: z <= 2.5}
