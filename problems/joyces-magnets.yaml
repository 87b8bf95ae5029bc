title: Joyce's magnets
topics: [simple-regression, line-from-summaries, correlation, prediction]

values:
  distance: sort(round(uniform(11, 19, size=8), 1))
  flux: round(normal(uniform(7, 14) + pick(-1, 1) * uniform(0.4, 1.1) * (distance - 15), uniform(0.35, 0.8)), 2)
  xbar: {is: mean(distance), decimals: 4}
  ybar: {is: mean(flux), decimals: 4}
  sx: {is: sd(distance), decimals: 4}
  sy: {is: sd(flux), decimals: 4}
  r: {is: 'cor(distance, flux)', decimals: 4}
  x_new: round(uniform(min(distance), max(distance)), 1)

require:
  - 0.8 < abs(r) < 0.985
  - abs(x_new - xbar) > 0.8
  - abs(intercept) > 0.5

# The lecture's table is lost. These points are made to look like its summaries.
original:
  distance: [12.0, 13.1, 13.8, 14.6, 15.3, 16.2, 17.0, 18.0]
  flux: [7.32, 7.28, 8.55, 8.31, 9.58, 9.48, 10.66, 10.82]
  xbar: 15
  ybar: 8.9999
  sx: 1.9850
  sy: 1.3742
  r: 0.9630
  x_new: 18

files:
  magnets.csv: frame(distance=distance, flux=flux)

text: |
  The magnets keep falling off Joyce's refrigerator, so she measures the magnetic field at eight places. She records the
  distance from her house in miles ($x$) and the strength of the field, or flux density, in teslas ($y$). The readings
  are simulated, and are far larger than real ones.

  {{ scatter(distance, flux, x_label="Distance from the house (miles)", y_label="Flux density (teslas)") }}

  She calculates that $\bar{x} = {{ xbar }}$, $s_x = {{ sx }}$, $\bar{y} = {{ ybar }}$, $s_y = {{ sy }}$ and
  $r = {{ r }}$. These are all that you need; the data file lets you check them.

parts:
  slope:
    ask: Find the slope of the least-squares line that predicts flux density from distance.
    answer: r * sy / sx
    digits: 4
    mistakes:
      - answer: r * sx / sy
        say: The ratio is upside down. The spread of the response goes in the numerator.
      - answer: r * sy^2 / sx^2
        say: You used the variances. The slope uses the standard deviations.
    solution: $\text{slope} = r\,s_y/s_x = {{ r }} \cdot {{ sy }}/{{ sx }} = {{ slope }}$
  intercept:
    ask: Find the intercept of that line.
    answer: ybar - slope * xbar
    decimals: 3
    mistakes:
      - answer: xbar - slope * ybar
        say: You swapped the two means. Start from the mean of the response.
    solution: |
      $\text{intercept} = \bar{y} - \text{slope} \cdot \bar{x} = {{ ybar }} - {{ slope }} \cdot {{ xbar }} =
      {{ intercept }}$
  prediction:
    ask: Predict the flux density {{ x_new }} miles from the house.
    answer: intercept + slope * x_new
    decimals: 2
    unit: teslas
    mistakes:
      - answer: slope + intercept * x_new
        say: You exchanged the slope and the intercept. It is the slope that multiplies $x$.
    solution: $\hat{y} = {{ intercept }} + {{ slope }} \cdot {{ x_new }} = {{ prediction }}$
  explained:
    ask: What percentage of the variation in flux density does the line account for?
    answer: 100 * r^2
    decimals: 2
    unit: percent
    mistakes:
      - answer: 100 * abs(r)
        say: That is the size of the correlation. The proportion of the variation is its square.
    solution: $100\,r^2 = 100 \cdot {{ r }}^2 = {{ explained }}$
  trend:
    kind: choice
    ask: What does the sign of your slope tell Joyce?
    options:
      rises:
        text: The field tends to be stronger farther from the house.
        when: slope > 0
        say: That answer needs a positive slope.
      falls:
        text: The field tends to be weaker farther from the house.
        when: slope < 0
        say: That answer needs a negative slope.
      source:
        text: The house itself is the cause of the field.
        say: A slope describes a trend. It cannot say what causes it.
    solution: |
      The slope always has the sign of $r$. For each extra mile, the predicted flux density
      {{ "rises" if slope > 0 else "falls" }} by {{ abs(slope) }} teslas.
