title: Three kinds of cricket
topics: [lab, indicators, interactions, nested-f]

values:
  each: integer(25, 32)
  kinds: '["field", "ground", "tree"]'
  levels: sample(kinds, 3)
  base: levels[0]
  asked: levels[1]
  species: repeat(kinds, each)
  temp: round(uniform(16, 30, size=3 * each), 1)
  tilt: pick(0.3, 0.9) * sample([-0.65, 0, 0.65], 3)
  chirps: >
    round(normal(repeat(sample([105, 125, 145], 3) + uniform(-8, 8, size=3), each)
    + (uniform(5, 7.5) + repeat(tilt, each)) * (temp - 23), uniform(5.5, 7.5)))
  crickets: frame(species=factor(species, levels), temp=temp, chirps=chirps)
  parallel: fit("chirps ~ temp + species", crickets)
  model: fit("chirps ~ temp * species", crickets)
  temp_new: integer(18, 28)

require:
  - p > 0.001
  - p < 0.035 or p > 0.07
  - abs(difference) > 0.15

files:
  crickets.csv: crickets

text: |
  Crickets chirp (make their sound) faster when it is warmer. A biologist wants to know whether this relationship is
  the same for different species. Your file has one simulated recording from each of {{ 3 * each }} crickets:
  its `species` (field, ground or tree), the temperature `temp` in °C, and its `chirps` per minute.

  With software, fit two models for `chirps`. In both, make **{{ base }} the baseline**, with a 0/1 indicator for each
  other species.

  - The *parallel model* has `temp` and `species`.
  - The *interaction model* has `temp`, `species` and their interaction.

solution: |
  In R:

  ```r
  crickets <- read.csv("crickets.csv")
  crickets$species <- relevel(factor(crickets$species), ref = "{{ base }}")
  parallel <- lm(chirps ~ temp + species, data = crickets)
  model <- lm(chirps ~ temp * species, data = crickets)
  coef(parallel)
  coef(model)
  coef(model)[["temp"]] + coef(model)[["temp:species{{ asked }}"]]
  anova(parallel, model)
  new <- data.frame(temp = {{ temp_new }}, species = "{{ asked }}")
  predict(model, new, interval = "prediction")
  ```

  In Python:

  ```python
  import pandas as pd
  import statsmodels.formula.api as smf

  crickets = pd.read_csv("crickets.csv")
  levels = ["{{ base }}", "{{ asked }}", "{{ levels[2] }}"]
  crickets["species"] = pd.Categorical(crickets["species"], levels)
  parallel = smf.ols("chirps ~ temp + species", crickets).fit()
  model = smf.ols("chirps ~ temp * species", crickets).fit()
  print(parallel.params, model.params, sep="\n")
  print(model.params["temp"] + model.params["temp:species[T.{{ asked }}]"])
  print(model.compare_f_test(parallel))  # F, p-value, terms tested
  new = pd.DataFrame({"temp": [{{ temp_new }}], "species": ["{{ asked }}"]})
  print(model.get_prediction(new).summary_frame().T)
  ```

  {{ coef_table(model, caption="The interaction model") }}

parts:
  shift:
    ask: In the parallel model, give the coefficient of the indicator for {{ asked }} crickets.
    answer: coef(parallel)[2]
    decimals: 2
    mistakes:
      - answer: coef(model)[2]
        say: That is from the interaction model, where it is the difference at 0°C.
      - answer: coef(parallel)[2] - coef(parallel)[3]
        say: Your baseline is {{ levels[2] }}. Make it {{ base }}.
    solution: |
      It is {{ shift }}. At any one temperature, {{ asked }} crickets are predicted to chirp {{ abs(shift) }}
      {{ "more" if shift > 0 else "fewer" }} times per minute than {{ base }} crickets.
  difference:
    ask: In the interaction model, give the coefficient of the product of `temp` and the indicator for {{ asked }} crickets.
    answer: coef(model)[4]
    decimals: 3
    mistakes:
      - answer: coef(model)[4] - coef(model)[5]
        say: Your baseline is {{ levels[2] }}. Make it {{ base }}.
    solution: It is {{ difference }}, the slope for {{ asked }} crickets minus the slope for {{ base }} crickets.
  slope:
    ask: In the interaction model, find the slope of the fitted line for {{ asked }} crickets.
    answer: coef(model)["temp"] + difference
    decimals: 3
    mistakes:
      - answer: coef(model)["temp"]
        say: That is the slope for the baseline species. Add the interaction's coefficient.
    solution: |
      ${{ round(coef(model)["temp"], 5) }} + {{ round(coef(model)[4], 5) }} = {{ slope }}$ chirps per minute for each
      extra degree.
  p:
    kind: p-value
    ask: Give the $p$-value of the nested $F$ test that compares the two models.
    answer: nested_f(parallel, model).p
    digits: 3
    mistakes:
      - answer: p_value(model)[4]
        say: That tests one interaction coefficient. The $F$ test is for both together.
    solution: |
      $F = {{ round(nested_f(parallel, model).f, 3) }}$ on 2 and {{ 3 * each - 6 }} degrees of freedom, and
      $p = {{ p }}$.
  verdict:
    kind: choice
    ask: At the 5% level, what does your $p$-value tell the biologist?
    options:
      differ:
        text: Reject $H_0$. There is evidence that the species do not all have the same slope.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that the species differ in their slopes.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      all:
        text: Reject $H_0$. There is evidence that each species differs from both others in slope.
        say: Even a small $p$-value says only that the slopes are not all the same.
      level:
        text: Fail to reject $H_0$. There is not enough evidence that the species differ in any way.
        say: Both models give each species its own intercept. This test is only about the slopes.
    solution: |
      The null hypothesis is that all three slopes are equal, and $p = {{ p }}$ is
      {{ "below" if p < 0.05 else "above" }} 0.05.
  one:
    kind: interval
    ask: >
      Whatever the result of the test, use the interaction model to give a 95% prediction interval for the chirps per
      minute of one {{ asked }} cricket at {{ temp_new }}°C.
    answer: prediction_interval(model, temp=temp_new, species=asked)
    decimals: 1
    points: 2
    solution: |
      The prediction is {{ round(predict(model, temp=temp_new, species=asked), 1) }}, and the interval runs from
      {{ one[0] }} to {{ one[1] }}.
