title: Height from a footprint
values:
  foot_mean: round(uniform(24.5, 27.5), 1)
  foot_sd: round(uniform(1.3, 2.2), 2)
  height_mean: round(uniform(166, 178), 1)
  height_sd: round(uniform(7, 11), 2)
  r: round(uniform(0.58, 0.88), 2)
  foot: round(foot_mean + pick(-1, 1) * uniform(0.8, 2) * foot_sd, 1)
  actual: round(height_mean + r * height_sd * (foot - foot_mean) / foot_sd + pick(-1, 1) * uniform(3, 9))
  longer: round(uniform(1.5, 4), 1)
  tall: round(height_mean + uniform(0.8, 1.9) * height_sd)
text: |
  In a large sample of adults, foot length has a mean of {{ foot_mean }} cm and a standard deviation of {{ foot_sd }} cm.
  Height has a mean of {{ height_mean }} cm and a standard deviation of {{ height_sd }} cm. The scatterplot is linear,
  and the correlation is {{ r }}. An investigator wants to predict height from foot length.
parts:
  slope:
    ask: Find the slope of her regression line.
    answer: r * height_sd / foot_sd
    decimals: 3
  guess:
    ask: A footprint at a crime scene measures {{ foot }} cm. Predict the height of the person who left it.
    answer: height_mean + slope * (foot - foot_mean)
    decimals: 1
    points: 2
  residual:
    ask: That person is found, and has a height of {{ actual }} cm. What is the residual?
    answer: actual - guess
    decimals: 1
  apart:
    ask: The feet of two people differ by {{ longer }} cm. By how much do their predicted heights differ?
    answer: slope * longer
    decimals: 2
  unexplained:
    ask: What percentage of the variation in height is not explained by the line?
    answer: 100 * (1 - r^2)
    decimals: 1
    unit: percent
  typical:
    ask: Find the root-mean-square error of the line's predictions.
    answer: sqrt(1 - r^2) * height_sd
    decimals: 2
  backward:
    ask: Use the appropriate regression line to predict the foot length of someone whose height is {{ tall }} cm.
    answer: foot_mean + r * foot_sd * (tall - height_mean) / height_sd
    decimals: 1
