title: Waiting at a walk-in clinic
values:
  n: integer(11, 16)
  typical: uniform(20, 38)
  minutes: shuffle(concat(round(uniform(0.3 * typical, 1.7 * typical, size=n - 1)), round(typical * uniform(2, 3.6))))
  longest: max(minutes)
require:
  - abs(longest - fence) > 8
files:
  waits.csv: frame(minutes=minutes)
text: |
  Your file gives the `minutes` that each patient in a sample waited at a walk-in clinic.
parts:
  middle:
    ask: Find the median wait.
    answer: median(minutes)
    decimals: 1
  average:
    ask: Find the mean wait.
    answer: mean(minutes)
    decimals: 2
  spread:
    ask: Find the sample standard deviation.
    answer: sd(minutes)
    decimals: 2
  box:
    ask: Find the interquartile range.
    answer: iqr(minutes)
    decimals: 2
  fence:
    ask: Find the upper fence of the 1.5 IQR rule for outliers.
    answer: quantile(minutes, 0.75) + 1.5 * box
    decimals: 2
  verdict:
    kind: choice
    ask: By that rule, is the longest wait an outlier?
    options:
      outlier: {text: It is an outlier, when: longest > fence}
      ordinary: {text: It lies inside the fence, when: longest <= fence}
  trimmed:
    ask: The patient who waited longest had left the building for a time. Find the mean wait of the others.
    answer: (n * average - longest) / (n - 1)
    decimals: 2
