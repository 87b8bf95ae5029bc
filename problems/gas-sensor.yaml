title: A weighted line for a gas sensor
topics: [weighted-least-squares, studentized-residuals, outliers, model-selection]

values:
  n: integer(8, 10)
  gas: 10 * seq(1, n)
  readings: pick(2, 3, 4, 6, 8, 12, size=n)
  odd: integer(1, n - 2)
  noise: uniform(3, 6)
  signal: >
    round(normal(uniform(10, 40) + uniform(1.2, 2.8) * gas
    + (seq(0, n - 1) == odd) * pick(-1, 1) * uniform(2, 7) * noise / sqrt(readings), noise / sqrt(readings)), 1)
  model: fit("signal ~ gas", frame(gas=gas, signal=signal), weights=readings)
  xbar: {is: 'weighted_mean(gas, readings)', decimals: 4}
  ybar: {is: 'weighted_mean(signal, readings)', decimals: 4}
  sxx: {is: sum(readings * (gas - xbar)^2), decimals: 1}
  sxy: {is: sum(readings * (gas - xbar) * (signal - ybar)), decimals: 1}
  s: {is: sigma(model), digits: 5}
  h: {is: 'leverage(model)[odd]', decimals: 4}
  cutoff: round(t_critical(1 - 0.05 / n, n - 3), 2)

require:
  - argmax(abs(standardized_residuals(model))) == odd
  - 1.8 < abs(outside) < 6.5
  - abs(abs(outside) - cutoff) > 0.3
  - max(readings) >= 3 * min(readings)

text: |
  An engineer tests a sensor at {{ n }} gas concentrations $x$, in parts per million (ppm). At each one she takes several
  independent readings and records only their mean $y$, in millivolts. All single readings have the same variance
  $\sigma^2$. The data are simulated.

  {{ table(a=gas, b=readings, c=signal, labels=["Concentration", "Readings", "Mean signal"], across=true) }}

  A mean of $w$ readings has variance $\sigma^2/w$, so she fits a line by weighted least squares, with the number of
  readings as the weight $w$. The weighted means are $\bar{x} = {{ xbar }}$ and $\bar{y} = {{ ybar }}$. Also,
  $$\sum w(x - \bar{x})^2 = {{ sxx }} \qquad \sum w(x - \bar{x})(y - \bar{y}) = {{ sxy }}$$

  The weighted fit estimates $\sigma$ as $s = {{ s }}$. The point at {{ gas[odd] }} ppm has the most unusual residual, and
  its leverage is $h = {{ h }}$.

parts:
  slope:
    ask: Find the slope of the weighted line.
    answer: sxy / sxx
    decimals: 4
    unit: millivolts per ppm
    solution: $b_1 = {{ sxy }}/{{ sxx }} = {{ slope }}$
  residual:
    ask: Find the residual $e = y - \hat{y}$ at {{ gas[odd] }} ppm.
    hint: The weighted line passes through the point of weighted means.
    answer: signal[odd] - (ybar + slope * (gas[odd] - xbar))
    decimals: 3
    unit: millivolts
    solution: $e = {{ signal[odd] }} - ({{ ybar }} + {{ slope }} \cdot ({{ gas[odd] }} - {{ xbar }})) = {{ residual }}$
  inside:
    ask: Find that point's standardized (internally studentized) residual, $r = e\sqrt{w}/(s\sqrt{1 - h})$.
    answer: residual * sqrt(readings[odd]) / (s * sqrt(1 - h))
    decimals: 3
    mistakes:
      - answer: residual / (s * sqrt(1 - h))
        say: Multiply by $\sqrt{w}$. A mean of several readings should be closer to the line than one reading.
      - answer: residual * sqrt(readings[odd]) / s
        say: Divide by $\sqrt{1 - h}$ too. A point pulls the line toward itself, which makes its residual smaller.
    solution: $r = {{ residual }} \cdot \sqrt{ {{ readings[odd] }} }/({{ s }} \cdot \sqrt{1 - {{ h }} }) = {{ inside }}$
  outside:
    ask: >
      An outlier makes $s$ larger, so its own $r$ can look too small. The externally studentized residual, $t$, uses an
      estimate of $\sigma$ that is calculated without this point. Find it from
      $t = r\sqrt{(n - 3)/(n - 2 - r^2)}$, where $n = {{ n }}$.
    answer: inside * sqrt((n - 3) / (n - 2 - inside^2))
    decimals: 2
    solution: $t = {{ inside }} \cdot \sqrt{ {{ n - 3 }}/({{ n - 2 }} - {{ inside }}^2) } = {{ outside }}$
  decision:
    kind: choice
    ask: >
      She chose this point as the most unusual of {{ n }}, so she uses the two-sided Bonferroni critical value, which is
      {{ cutoff }} at the 5% level. The null hypothesis is that the point follows the same line as the others. What should she conclude?
    options:
      outlier:
        text: Reject $H_0$. There is evidence of an outlier, so she should look for its cause.
        when: abs(outside) > cutoff
        say: That answer needs $|t|$ to be above the critical value.
      unclear:
        text: Fail to reject $H_0$. The largest of {{ n }} residuals could be this large by chance.
        when: abs(outside) <= cutoff
        say: $|t|$ is above the critical value.
      delete:
        text: Reject $H_0$. The point must be a recording error, so she should delete it and not report it.
        say: A test cannot say why a point is unusual. Look for the cause, and report any point that you remove.
    solution: |
      $|t| = {{ abs(outside) }}$ is {{ "above" if decision == "outlier" else "below" }} {{ cutoff }}, so we
      {{ "reject" if decision == "outlier" else "fail to reject" }} $H_0$.
      {{ "She should check her notes, repeat the readings if she can, and report the line with and without the point." if decision == "outlier" else "The test gives no reason to remove the point from the model." }}
