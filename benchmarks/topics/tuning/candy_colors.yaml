title: Candy colors
values:
  size: integer(120, 320)
  red: round(size * uniform(0.27, 0.45))
  green: round(size * uniform(0.18, 0.32))
  blue: round(size * uniform(0.18, 0.32))
  yellow: round(size * uniform(0.09, 0.21))
  observed: '[red, green, blue, yellow]'
  expected: sum(observed) * [0.35, 0.25, 0.25, 0.15]
require:
  - abs(p - 0.05) > 0.004
  - 2 < statistic < 16
text: |
  A maker says that its candies are 35% red, 25% green, 25% blue and 15% yellow. A large bag holds {{ red }} red,
  {{ green }} green, {{ blue }} blue and {{ yellow }} yellow. Test the maker's claim.
parts:
  expected_red:
    ask: Find the expected number of red candies.
    answer: 0.35 * sum(observed)
    decimals: 2
  term:
    ask: Find red's contribution to the chi-square statistic.
    answer: (red - expected_red)^2 / expected_red
    decimals: 3
  statistic:
    ask: Find the chi-square statistic.
    answer: sum((observed - expected)^2 / expected)
    decimals: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: chisq_p_value(statistic, 3)
    digits: 3
  decision:
    kind: choice
    ask: What do you decide at the 5% level?
    options:
      reject: {text: Reject the null hypothesis, when: p < 0.05}
      keep: {text: Fail to reject the null hypothesis, when: p >= 0.05}
