title: A repair plan for bicycles
topics: [random-variables, expected-value]

values:
  repairs: '[0, 1, 2, 3]'
  later: '[integer(20, 34), integer(8, 18), integer(2, 7)]'
  chances: concat(100 - sum(later), later) / 100
  cost: 5 * integer(9, 16)
  price: 5 * integer(4, 12)

require:
  - abs(profit) > 5

text: |
  A bicycle shop sells a plan that covers up to three repairs in a year. Let $X$ be the number of repairs that a randomly
  chosen customer gets under the plan. The table shows the distribution of $X$, with one probability missing. The figures
  are invented.

  | $x$        | 0                | 1                | 2                | 3                |
  |------------|------------------|------------------|------------------|------------------|
  | $P(X = x)$ | {{ chances[0] }} | {{ blank("A") }} | {{ chances[2] }} | {{ chances[3] }} |

parts:
  missing:
    ask: Find the missing probability.
    answer: 1 - chances[0] - chances[2] - chances[3]
    decimals: 2
    solution: The probabilities add up to 1, so it is $1 - {{ chances[0] }} - {{ chances[2] }} - {{ chances[3] }} = {{ missing }}$.
  mu:
    ask: Find the expected value of $X$.
    answer: missing + 2 * chances[2] + 3 * chances[3]
    decimals: 2
    unit: repairs
    mistakes:
      - answer: 1.5
        say: The four values are not equally likely. Multiply each by its probability.
    solution: $\mu = 0 \cdot {{ chances[0] }} + 1 \cdot {{ missing }} + 2 \cdot {{ chances[2] }} + 3 \cdot {{ chances[3] }} = {{ mu }}$
  spread:
    ask: Find the standard deviation of $X$.
    hint: The variance is $E(X^2) - \mu^2$, where $\mu$ is the expected value of $X$.
    answer: sqrt(missing + 4 * chances[2] + 9 * chances[3] - mu^2)
    decimals: 3
    unit: repairs
    mistakes:
      - answer: sqrt(missing + 4 * chances[2] + 9 * chances[3])
        say: Subtract the square of the mean before you take the square root.
    solution: |
      $\sigma = \sqrt{1 \cdot {{ missing }} + 4 \cdot {{ chances[2] }} + 9 \cdot {{ chances[3] }} - {{ mu }}^2} = {{ spread }}$
  profit:
    ask: >
      A plan sells for {{ price }} dollars, and each repair costs the shop {{ cost }} dollars. So the profit on one plan
      is ${{ price }} - {{ cost }}X$. Find the expected profit.
    answer: price - cost * mu
    decimals: 2
    unit: dollars
    solution: ${{ price }} - {{ cost }} \cdot {{ mu }} = {{ profit }}$
  profit_sd:
    ask: Find the standard deviation of the profit on one plan.
    answer: cost * spread
    decimals: 1
    unit: dollars
    mistakes:
      - answer: price - cost * spread
        say: A constant does not change the spread, and a standard deviation is never negative.
      - answer: -cost * spread
        say: A standard deviation is never negative. Multiply by the size of the coefficient.
    solution: The fixed price does not affect the spread, so it is ${{ cost }} \cdot {{ spread }} = {{ profit_sd }}$.
  meaning:
    kind: choice
    ask: The shop will sell thousands of plans to independent customers. What should it expect?
    options:
      gain:
        text: It will very likely gain money overall, although it loses money on some plans.
        when: profit > 0
        say: The expected profit is negative.
      loss:
        text: It will very likely lose money overall, although it gains money on some plans.
        when: profit <= 0
        say: The expected profit is positive.
      each:
        text: It will get exactly the expected profit, or the expected loss, on each plan that it sells.
        say: An expected value is an average over many plans. Single plans vary a lot.
    solution: |
      By the law of large numbers, the mean profit over many plans is very likely to be close to {{ profit }} dollars per
      plan. On a single plan, the profit can be as high as {{ price }} dollars or as low as {{ price - 3 * cost }} dollars.
