title: Moving times, with software
topics: [lab, simple-regression, residual-plots, coefficient-interval]

values:
  n: 80
  # 0: fine. 1: a curve. 2: a fan.
  pattern: integer(0, 2)
  ordered: round(20 + 1.25 * seq(0, 79) + uniform(0, 1.25, size=80))
  u: (ordered - 70) / 50
  # Each stretch of 16 jobs gets the same errors, shuffled and blurred, so that no pattern appears by chance.
  scores: [-1.85, -1.3, -1, -0.8, -0.6, -0.4, -0.25, -0.1, 0.1, 0.25, 0.4, 0.6, 0.8, 1, 1.3, 1.85]
  noise: normal(concat(sample(scores, 16), sample(scores, 16), sample(scores, 16), sample(scores, 16), sample(scores, 16)), 0.2)
  time: >
    round(uniform(70, 110) + uniform(2, 3.5) * ordered
    + uniform(9, 18) * [noise, 0.7 * noise + pick(-3.5, 3.5) * u^2, (1.3 + 1.2 * u) * noise][pattern])
  jobs: sample(frame(boxes=ordered, minutes=time), 80)
  model: fit("minutes ~ boxes", jobs)
  size: integer(35, 105)

require:
  - min(time) > 45

files:
  moves.csv: jobs

text: |
  A moving company wants to predict how long each job will take. Your file has {{ n }}
  simulated jobs, with the number of `boxes` carried and the `minutes` that each job took.

  With software, regress `minutes` on `boxes`. Use that straight-line model, on all the rows, in every part.

solution: |
  In R:

  ```r
  jobs <- read.csv("moves.csv")
  model <- lm(minutes ~ boxes, data = jobs)
  print(coef(model))
  print(confint(model, "boxes"))
  print(sigma(model))
  print(predict(model, data.frame(boxes = {{ size }}), interval = "prediction"))
  plot(fitted(model), resid(model))
  abline(h = 0)
  ```

  In Python:

  ```python
  import pandas as pd
  import statsmodels.formula.api as smf

  jobs = pd.read_csv("moves.csv")
  model = smf.ols("minutes ~ boxes", jobs).fit()
  print(model.params, model.conf_int(), model.scale**0.5, sep="\n")
  new = model.get_prediction(pd.DataFrame(dict(boxes=[{{ size }}])))
  print(new.conf_int(obs=True))
  left = pd.DataFrame(dict(fitted=model.fittedvalues, residual=model.resid))
  print(left.groupby(pd.qcut(left.fitted, 5), observed=True).residual.agg(["mean", "std"]))
  ```

  The last line gives the residuals' level and spread in five strips, from left to right. With matplotlib installed,
  `left.plot.scatter("fitted", "residual")` draws the plot.

  {{ coef_table(model) }}

parts:
  slope:
    ask: Give the estimated slope.
    answer: coef(model)["boxes"]
    decimals: 3
    unit: minutes per box
    mistakes:
      - answer: coef(fit("boxes ~ minutes", jobs))["minutes"]
        say: You regressed boxes on minutes. The response goes on the left of the formula.
    solution: The predicted time increases by {{ slope }} minutes per box.
  interval:
    kind: interval
    ask: Give the usual 95% confidence interval for the slope.
    answer: confint(model, "boxes")
    decimals: 3
    points: 2
    mistakes:
      - answer: confint(model, "(Intercept)")
        say: That is the intercept's row. Read the row for boxes.
    solution: |
      ${{ slope }} \pm {{ round(t_critical(0.95, 78), 3) }} \cdot {{ round(std_error(model)["boxes"], 4) }}$ runs from
      {{ interval[0] }} to {{ interval[1] }}.
  error:
    ask: Give the residual standard error.
    answer: sigma(model)
    decimals: 2
    unit: minutes
    mistakes:
      - answer: sd(jobs.minutes)
        say: That is the spread of the times about their mean. Give their spread about the line.
    solution: $\sqrt{\text{SSE}/(n - 2)} = \sqrt{ {{ round(rss(model), 1) }}/78} = {{ error }}$
  quote:
    kind: interval
    ask: Give the usual 95% prediction interval for the time of one new job with {{ size }} boxes.
    answer: prediction_interval(model, boxes=size)
    decimals: 1
    unit: minutes
    points: 2
    mistakes:
      - answer: confidence_interval(model, boxes=size)
        say: That is for the mean of all such jobs. Ask your software for a prediction interval.
    solution: |
      The line predicts {{ round(predict(model, boxes=size), 1) }} minutes, and the interval runs from {{ quote[0] }} to
      {{ quote[1] }}.
  plot:
    kind: choice
    ask: Plot the residuals against the fitted values. What do you see?
    options:
      fine:
        text: A horizontal band with about the same width everywhere
        when: pattern == 0
        say: Compare the left, middle and right of the plot. Either the level or the spread changes.
      curve:
        text: A curve, with the ends and the middle on opposite sides of 0
        when: pattern == 1
        say: The residuals stay centered on 0 from one end to the other.
      fan:
        text: A fan shape, several times as wide at one end as at the other
        when: pattern == 2
        say: The vertical spread is about the same at both ends.
    solution: |
      The plot shows
      {{ ["a horizontal band of constant width", "a curve", "a fan shape that opens to the right"][pattern] }}.

      {{ residual_plot(model) }}
  advice:
    kind: choice
    ask: >
      The company will give customers such prediction intervals for jobs of 20 to 120 boxes. What does your plot say
      about them?
    options:
      sound:
        text: They should have about the right center and width for jobs of all those sizes.
        when: plot == "fine"
        say: That answer needs a horizontal band of residuals with constant width.
      shifted:
        text: They will be centered too high for some sizes of job and too low for others.
        when: plot == "curve"
        say: That happens when the residuals follow a curve.
      widths:
        text: They will be well centered, but too wide for small jobs and too narrow for large ones.
        when: plot == "fan"
        say: That happens when the residuals spread out more at the right.
      reverse:
        text: They will be well centered, but too narrow for small jobs and too wide for large ones.
        say: That answer needs residuals that spread most at the left.
    solution: |
      The intervals assume a straight trend and one error variance, estimated by ${{ error }}^2$.
      {{ ["The plot gives no reason to doubt either.", "The trend is not straight, so the line is wrong in a way that depends on the size of the job.", "That one value is too large for small jobs and too small for large ones."][pattern] }}
