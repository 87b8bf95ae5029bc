"""Problems that vary, each with `original` values whose answers were worked on a calculator."""

# se = 4.2 / sqrt(14) = 1.122497, t = 2.6 / se = 2.31627, p = 0.0375, margin = 2.160369 * se = 2.425008.
ONE_MEAN = """
    title: T
    values:
      n: integer(9, 28)
      xbar: round(uniform(50.5, 56), 1)
      sample_spread: round(uniform(3, 9), 1)
      hidden_error: sample_spread / sqrt(n)
    original: {n: 14, xbar: 52.6, sample_spread: 4.2}
    text: A sample of {{ n }} has mean {{ xbar }} and standard deviation {{ sample_spread }}. Test a mean of 50.
    parts:
      t: {ask: Q, answer: (xbar - 50) / hidden_error, decimals: 3}
      p: {ask: Q, kind: p-value, answer: 't_p_value(t, n - 1)', decimals: 4}
      decision:
        ask: Q
        kind: choice
        shuffle: false
        options: {reject: {text: Reject, when: p < 0.05}, keep: {text: Keep, when: p >= 0.05}}
      margin: {ask: Q, answer: 't_critical(0.95, n - 1) * hidden_error', decimals: 3}
      ci: {ask: Q, kind: interval, center: xbar, margin: margin, decimals: 2, points: 2}
"""

# By hand: Sxx = 40, Sxy = 34, Syy = 32, so the line is 1.75 + 0.85 x, SSE = 3.1, and s = 1.01653. The slope's standard
# error is s / sqrt(40) = 0.160728, and t* = 3.182446.
LINE_FROM_DATA = """
    title: T
    values:
      x: integer(1, 20, size=5) + [0, 1, 2, 3, 4.5]
      y: round(normal(x, 3), 1)
      model: fit("y ~ x", frame(x=x, y=y))
      at: round(uniform(2, 12), 1)
    original: {x: [1, 3, 5, 7, 9], y: [3, 3, 7, 8, 9], at: 7.7}
    text: '{{ table(x=x, y=y) }} Predict at {{ at }}.'
    parts:
      slope: {ask: Q, answer: 'coef(model)["x"]', decimals: 4}
      intercept: {ask: Q, answer: 'coef(model)["(Intercept)"]', decimals: 3}
      prediction: {ask: Q, answer: 'predict(model, x=at)', decimals: 3}
      s: {ask: Q, answer: sigma(model), decimals: 4}
      ci: {ask: Q, kind: interval, answer: 'confint(model, "x")', decimals: 3}
"""

# The statistic is 13^2 / 70 + 6^2 / 50 + 7^2 / 80 = 2.414286 + 0.72 + 0.6125 = 3.746786.
COUNTS = """
    title: T
    values:
      red: integer(50, 120)
      green: integer(30, 90)
      blue: integer(50, 120)
      observed: '[red, green, blue]'
      expected: sum(observed) * [0.35, 0.25, 0.4]
    original: {red: 83, green: 44, blue: 73}
    text: '{{ red }} {{ green }} {{ blue }}'
    parts:
      term: {ask: Q, answer: '(red - expected[0])^2 / expected[0]', decimals: 3}
      statistic: {ask: Q, answer: sum((observed - expected)^2 / expected), decimals: 3}
"""

# The first quartile is 18.25 in R, 16 as the median of the lower half, and 15.75 by the n + 1 rule. The third is
# 47.25, 49 and 49.75. The standard deviation is √(2576.4 / 9) = 16.919.
QUARTILES = """
    title: T
    values: {x: 'integer(5, 60, size=10)'}
    original: {x: [31, 9, 52, 16, 25, 57, 40, 15, 49, 42]}
    text: '{{ table(x=x, across=true) }}'
    parts:
      q1: {ask: Q, answer: 'quantile(x, 0.25)', decimals: 2}
      iqr: {ask: Q, answer: 'quantile(x, 0.75) - q1', decimals: 2}
      spread: {ask: Q, answer: sd(x), decimals: 3}
"""
