title: Stored
values:
  rows: sample(csv("rows.csv"), 6)
  model: fit("y ~ x", rows)
  k: {is: 'uniform(2, 9)', decimals: 2}
files: {rows.csv: rows}
text: Take $k = {{ k }}$.
parts:
  slope: {ask: The slope., answer: 'coef(model)["x"]'}
  scaled: {ask: Your slope times $k$., answer: slope * k, decimals: 2, points: 2}
  interval: {ask: Its interval., kind: interval, answer: 'confint(model, "x")', decimals: 2}
  sign: {ask: Its sign., kind: choice, options: {up: {text: Up, when: slope > 0}, down: {text: Down, when: slope < 0}}}
  why: {ask: Why?, kind: text, rubric: Any reason.}
