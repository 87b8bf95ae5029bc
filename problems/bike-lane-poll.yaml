title: A poll about bike lanes
topics: [one-proportion, confidence-interval, sample-size]

values:
  n: 10 * integer(35, 95)
  support: round(n * uniform(0.41, 0.59))
  percent: pick(90, 95, 99)
  z_star: 1.645 if percent == 90 else 1.96 if percent == 95 else 2.576
  target: pick(0.015, 0.02, 0.025, 0.03)

require:
  - min(abs(interval - 0.5)) > 0.004
  - abs(share - 0.5) > 0.008
  - interval[1] - interval[0] > 2.2 * target

text: |
  A city council asks a random sample of {{ n }} adults in the city whether they support new bike lanes. All of them
  answer, and {{ support }} say yes. The city has about 400,000 adults. The data are simulated.

  The council wants {{ percent }}% confidence, so use $z^* = {{ z_star }}$. Give proportions as decimals.

parts:
  share:
    ask: Find the sample proportion $\hat{p}$ who support the bike lanes.
    answer: support / n
    decimals: 4
    mistakes:
      - answer: 1 - support / n
        say: That is the proportion who did not say yes.
    solution: $\hat{p} = {{ support }}/{{ n }} = {{ share }}$
  se:
    ask: Find the standard error of $\hat{p}$.
    answer: sqrt(share * (1 - share) / n)
    digits: 4
    mistakes:
      - answer: sqrt(share * (1 - share) / support)
        say: Divide by the size of the whole sample, not by the number who said yes.
    solution: $\text{SE} = \sqrt{\hat{p}(1 - \hat{p})/n} = \sqrt{ {{ share }} \cdot (1 - {{ share }})/{{ n }} } = {{ se }}$
  interval:
    kind: interval
    ask: Find the {{ percent }}% confidence interval $\hat{p} \pm z^* \cdot \text{SE}$.
    center: share
    margin: z_star * se
    decimals: 3
    points: 2
    mistakes:
      - center: share
        margin: se
        say: You used one standard error as the margin. Multiply it by $z^*$ first.
    solution: |
      The sample is random and has at least 10 people who said yes and 10 who did not, so the method applies.
      ${{ share }} \pm {{ z_star }} \cdot {{ se }}$ runs from {{ interval[0] }} to {{ interval[1] }}.
  needed:
    kind: integer
    ask: >
      Next year the council wants a margin of error of at most {{ target }}, at the same confidence level. Find the
      smallest sample size that is enough whatever the true proportion is.
    hint: The margin of error is largest when the proportion is 0.5.
    answer: ceil(round(z_star^2 * 0.25 / target^2, 6))
    unit: adults
    mistakes:
      - answer: ceil(z_star * 0.25 / target^2)
        say: Square $z^*$ as well as the margin of error.
    solution: |
      Solve $z^* \sqrt{0.5 \cdot 0.5/n} = {{ target }}$ for $n$. This gives
      ${{ z_star }}^2 \cdot 0.25/{{ target }}^2 = {{ round(z_star^2 * 0.25 / target^2, 2) }}$. The smallest whole number
      that is at least this large is {{ needed }}. A smaller sample would have a margin that is too large.
  majority:
    kind: choice
    ask: A newspaper asks whether most adults in the city support the bike lanes. What does this year's interval say?
    options:
      most:
        text: There is evidence that more than half of the city's adults support them.
        when: interval[0] > 0.5
        say: That answer needs the whole interval to be above 0.5.
      fewer:
        text: There is evidence that fewer than half of the city's adults support them.
        when: interval[1] < 0.5
        say: That answer needs the whole interval to be below 0.5.
      unclear:
        text: The true proportion could reasonably be above or below one half.
        when: interval[0] <= 0.5 <= interval[1]
        say: The interval does not contain 0.5.
    solution: |
      We are {{ percent }}% confident that the proportion of all the city's adults who support the lanes is between
      {{ interval[0] }} and {{ interval[1] }}. This interval
      {{ "contains" if majority == "unclear" else "lies entirely above" if majority == "most" else "lies entirely below" }} 0.5.
