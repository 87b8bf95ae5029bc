title: The cricket thermometer
topics: [simple-regression, line-from-sums, change-of-units]

values:
  x: sort(sample(seq(14, 44), 5))
  y: round(normal(uniform(2, 8) + uniform(0.42, 0.66) * x, 1.3), 1)
  dx: x - mean(x)
  dy: y - mean(y)
  seconds: pick(30, 45, 60)
  change: integer(0, 2)

require:
  - max(x) - min(x) > 14
  - 0.85 < cor(x, y) < 0.995
  - intercept > 1

text: |
  Crickets chirp (make their sound) faster on warm nights. Noor wants to estimate the temperature by counting a
  cricket's chirps. On five evenings she counts the chirps in 15 seconds ($x$) and reads the temperature in
  degrees Celsius ($y$). The readings are simulated.

  {{ table(x=x, y=y, labels=["Chirps in 15 seconds, $x$", "Temperature (°C), $y$"], across=true) }}

  {{ scatter(x, y, x_label="Chirps in 15 seconds", y_label="Temperature (°C)") }}

parts:
  sxx:
    ask: Find $S_{xx} = \sum (x - \bar{x})^2$.
    answer: sum((x - mean(x))^2)
    decimals: 1
    mistakes:
      - answer: sum(x^2)
        say: You squared the counts themselves. Subtract their mean first.
      - answer: var(x)
        say: That is the sample variance. $S_{xx}$ is the sum, so do not divide it.
    solution: |
      The mean is $\bar{x} = {{ mean(x) }}$, so the deviations are {{ round(dx, 1) }}. Their squares add up to
      {{ sxx }}.
  sxy:
    ask: Find $S_{xy} = \sum (x - \bar{x})(y - \bar{y})$.
    answer: sum((x - mean(x)) * (y - mean(y)))
    decimals: 2
    mistakes:
      - answer: sum(x * y)
        say: You multiplied the readings themselves. Subtract each variable's mean first.
      - answer: cov(x, y)
        say: That is the sample covariance. $S_{xy}$ is the sum, so do not divide it.
    solution: |
      With $\bar{y} = {{ mean(y) }}$:

      {{ table(a=round(dx, 1), b=round(dy, 2), c=round(dx * dy, 3), labels=["$x$ minus its mean", "$y$ minus its mean", "Product"], across=true) }}

      The products add up to {{ sxy }}.
  slope:
    ask: Find the slope of the least-squares line that predicts temperature from chirps.
    answer: sxy / sxx
    digits: 4
    mistakes:
      - answer: sxy / sum(dy^2)
        say: That line predicts chirps from temperature. The predictor's sum of squares goes in the denominator.
    solution: $\text{slope} = S_{xy}/S_{xx} = {{ sxy }}/{{ sxx }} = {{ slope }}$ degrees per chirp.
  intercept:
    ask: Find the intercept of that line.
    answer: mean(y) - slope * mean(x)
    decimals: 2
    unit: °C
    mistakes:
      - answer: y[0] - slope * x[0]
        say: The line does not have to pass through the first point. It does pass through the point of means.
    solution: $\bar{y} - \text{slope} \cdot \bar{x} = {{ mean(y) }} - {{ slope }} \cdot {{ mean(x) }} = {{ intercept }}$
  converted:
    ask: >
      Her cousin converts each count to chirps in {{ seconds }} seconds (multiplying it by {{ seconds / 15 }}) and each
      temperature to Fahrenheit ($1.8y + 32$). Find the slope of his least-squares line for temperature on chirps.
    answer: slope * 1.8 / (seconds / 15)
    digits: 3
    mistakes:
      - answer: slope * 1.8 * (seconds / 15)
        say: Multiplying $x$ by a number above 1 makes the line flatter. Divide by the factor for $x$.
      - answer: (slope * 1.8 + 32) / (seconds / 15)
        say: Adding 32 moves the whole line up. It does not change the slope.
      - answer: slope * 1.8
        say: You converted the temperatures, but the counts changed too.
    solution: |
      A slope is a change in $y$ divided by a change in $x$. Changes in $y$ are multiplied by 1.8 and changes in $x$ by
      {{ seconds / 15 }}, so the slope is
      ${{ slope }} \cdot 1.8/{{ seconds / 15 }} = {{ converted }}$. The 32 moves only the intercept.
  changes:
    kind: select-all
    ask: >
      Noor goes back to her own table and makes just one change. She
      {{ ["adds 273.15 to every temperature, to get kelvins", "multiplies every count by 4, to get chirps per minute", "converts every temperature to Fahrenheit"][change] }}.
      When she fits the line again, which of these numbers are different?
    options:
      tilt:
        text: The slope of the line
        when: change != 0
        say: The slope changes when either variable is rescaled, but not when a constant is added.
      height:
        text: The intercept of the line
        when: change != 1
        say: The intercept is the predicted $y$ at $x = 0$. It changes with the units of $y$, but not when $x$ is rescaled.
      spread:
        text: The sum of squared residuals
        when: change == 2
        say: Residuals are differences in $y$, so they change only when $y$ is rescaled.
      correlation:
        text: The correlation, $r$
        say: The correlation is computed from standard scores, which have no units.
    solution: |
      {{ ["The points and the line all rise by 273.15, so only the intercept changes.", "The slope is divided by 4. The predicted temperatures do not change, so neither do the intercept and the residuals.", "The slope and each residual are multiplied by 1.8, and the intercept is converted like any other temperature."][change] }}
      None of these changes of units affects $r$.
