title: Crickets and the temperature
values:
  n: integer(9, 15)
  temperature: sort(round(uniform(14, 32, size=n), 1))
  claimed: round(uniform(6.2, 7.4), 1)
  chirps: round(normal((claimed + pick(-1, 1) * uniform(0.4, 1.2)) * temperature - uniform(20, 40), uniform(6, 11)))
  line: fit("chirps ~ temperature", frame(temperature=temperature, chirps=chirps))
  evening: pick(16, 17, 18, 19, 27, 28, 29, 30)
require:
  - 0.5 < abs(t) < 4
  - abs(p - 0.05) > 0.005
  - min(temperature) < evening < max(temperature)
files:
  crickets.csv: frame(temperature=temperature, chirps=chirps)
text: |
  On several evenings a naturalist noted the temperature in °C and a cricket's chirps per minute. Fit the least-squares
  line that predicts the chirp rate from the temperature. The data are below and in your file.

  {{ table(Temperature=temperature, Chirps=chirps, across=true) }}
parts:
  slope:
    ask: By how much does the predicted chirp rate rise for each extra degree?
    answer: coef(line)["temperature"]
    decimals: 3
  s:
    ask: Estimate the standard deviation of the errors about the line.
    answer: sigma(line)
    decimals: 3
  se:
    ask: Find the standard error of the slope.
    answer: std_error(line)["temperature"]
    decimals: 4
  t:
    ask: A field guide says that the true slope is {{ claimed }}. Find the $t$ statistic for testing this claim.
    answer: (slope - claimed) / se
    decimals: 2
  p:
    kind: p-value
    ask: Find the two-sided p-value.
    answer: t_p_value(t, n - 2)
    decimals: 3
  decision:
    kind: choice
    ask: At the 5% level, do the data contradict the field guide?
    options:
      reject: {text: They contradict it, when: p < 0.05}
      keep: {text: They do not contradict it, when: p >= 0.05}
  band:
    kind: interval
    ask: Give a 90% confidence interval for the mean chirp rate on all evenings at {{ evening }} °C.
    answer: confidence_interval(line, temperature=evening, level=0.9)
    decimals: 1
    points: 2
