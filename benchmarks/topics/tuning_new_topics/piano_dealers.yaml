title: Two piano dealers
values:
  p0: round(uniform(0.1, 0.25), 2)
  p1: round(uniform(0.25, 0.4), 2)
  p2: round(uniform(0.15, 0.27), 2)
  p3: round(1 - p0 - p1 - p2, 2)
  sold: '[0, 1, 2, 3]'
  chances: '[p0, p1, p2, p3]'
  mean_y: round(uniform(2.2, 3.8), 1)
  sd_y: round(uniform(1.2, 1.9), 1)
  pay_x: 50 * integer(7, 12)
  pay_y: 50 * integer(3, 6)
text: |
  Ana sells $X$ grand pianos in a month. She sells none with probability {{ p0 }}, one with probability {{ p1 }}, two with
  probability {{ p2 }} and three with probability {{ p3 }}. In another town, Ben sells $Y$ upright pianos in a month, with
  a mean of {{ mean_y }} and a standard deviation of {{ sd_y }}. Their sales are independent.
parts:
  mean_x:
    ask: Find the mean of $X$.
    answer: expected_value(sold, chances)
    decimals: 2
  sd_x:
    ask: Find the standard deviation of $X$.
    answer: sqrt(sum((sold - mean_x)^2 * chances))
    decimals: 3
  mean_gap:
    ask: Find the mean of $Y - X$.
    answer: mean_y - mean_x
    decimals: 2
  sd_gap:
    ask: Find the standard deviation of $Y - X$.
    answer: sqrt(sd_x^2 + sd_y^2)
    decimals: 2
  mean_pay:
    ask: The maker pays a commission of {{ pay_x }} dollars on a grand piano and {{ pay_y }} dollars on an upright. Find the mean of the total commission that it pays the two in a month.
    answer: pay_x * mean_x + pay_y * mean_y
    decimals: 0
    unit: dollars
  sd_pay:
    ask: Find the standard deviation of that total.
    answer: sqrt(pay_x^2 * sd_x^2 + pay_y^2 * sd_y^2)
    decimals: 0
    unit: dollars
    points: 2
