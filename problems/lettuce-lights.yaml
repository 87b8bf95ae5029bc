title: Growing lettuce under colored lights
topics: [anova, one-way-anova, exploratory-plots]

values:
  k: integer(3, 5)
  each: integer(6, 11)
  n: k * each
  light: repeat(["White", "Red", "Blue", "Purple", "Yellow"][0:k], each)
  noise: uniform(9, 16)
  grams: round(normal(repeat(normal(uniform(130, 170), 0.6 * noise, size=k), each), noise))
  model: fit("grams ~ light", frame(grams=grams, light=light))
  ssr: round(anova(model).ss["Regression"], 1)
  sst: round(anova(model).ss["Total"], 1)

require:
  - 0.7 < f < 12
  - p > 0.0005
  - abs(p - 0.05) > 0.012
  - max(group_sds(grams, light)) < 2 * min(group_sds(grams, light))

text: |
  A grower assigns {{ n }} lettuce plants at random to {{ k }} colors of light, with {{ each }} plants per color. Each plant
  has its own pot and lamp. After five weeks she weighs the plants. The data are simulated.

  {{ box_plot(grams, light, x_label="Color of light", y_label="Weight (grams)") }}

  Assume that the weights for each color are close to normal, with the same standard deviation. The null hypothesis is
  that all the colors give the same mean weight.

parts:
  analysis:
    kind: table
    ask: Complete the ANOVA table.
    hint: A mean square is a sum of squares divided by its degrees of freedom (df).
    decimals: 2
    points: 3
    table: |
      | Source         | df          | Sum of squares | Mean square | $F$ |
      |----------------|-------------|----------------|-------------|-----|
      | Between groups | [df_groups] | {{ ssr }}      | [ms_groups] | [f] |
      | Within groups  | [df_error]  | [sse]          | [mse]       |     |
      | Total          | {{ n - 1 }} | {{ sst }}      |             |     |
    boxes:
      df_groups:
        kind: integer
        answer: k - 1
        mistakes:
          - {answer: k, say: Subtract 1 from the number of groups.}
      df_error: {kind: integer, answer: n - 1 - df_groups}
      sse: {answer: sst - ssr, decimals: 1}
      ms_groups: ssr / df_groups
      mse:
        answer: sse / df_error
        mistakes:
          - {answer: sse / (n - 1), say: Use the degrees of freedom in the same row.}
      f:
        answer: ms_groups / mse
        mistakes:
          - {answer: ssr / sse, say: 'Divide the mean squares, not the sums of squares.'}
    solution: |
      The degrees of freedom are ${{ k }} - 1 = {{ df_groups }}$ and ${{ n }} - {{ k }} = {{ df_error }}$. The sums of squares
      add up to the total, so the sum of squares within groups is ${{ sst }} - {{ ssr }} = {{ sse }}$. The mean squares are
      ${{ ssr }}/{{ df_groups }} = {{ ms_groups }}$ and ${{ sse }}/{{ df_error }} = {{ mse }}$. So
      $F = {{ ms_groups }}/{{ mse }} = {{ f }}$.
  pooled:
    ask: Estimate the standard deviation of the weights of plants that get the same color.
    answer: sqrt(mse)
    decimals: 2
    unit: grams
    mistakes:
      - answer: sqrt(sst / (n - 1))
        say: That includes the differences between the colors. Use the mean square within groups.
    solution: Take the square root of the mean square within groups. This gives $\sqrt{ {{ mse }} } = {{ pooled }}$.
  explained:
    ask: What proportion of the total sum of squares is between the groups? This is $R^2$.
    answer: ssr / sst
    decimals: 3
    mistakes:
      - answer: sse / sst
        say: That is the proportion within the groups.
    solution: $R^2 = {{ ssr }}/{{ sst }} = {{ explained }}$
  p:
    kind: p-value
    ask: Use a calculator's $F$ distribution to find the $p$-value.
    answer: f_p_value(f, df_groups, df_error)
    digits: 2
    solution: |
      On {{ df_groups }} and {{ df_error }} degrees of freedom, the area above $F$ is {{ p }}.

      {{ density_curve("f", df=[df_groups, df_error], above=round(f, 2)) }}
  decision:
    kind: choice
    ask: What does the test conclude at the 5% level?
    options:
      reject:
        text: Reject $H_0$. There is evidence that at least two colors give different mean weights.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. There is not enough evidence that color affects the mean weight.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      every:
        text: Reject $H_0$. There is evidence that every color gives a different mean weight from every other.
        say: Even a large $F$ says only that the means are not all equal.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "The test does not say which colors differ. That needs a method for multiple comparisons." if p < 0.05 else "This does not prove that the means are equal." }}
