title: Archery scores and regression to the mean
topics: [regression-to-the-mean, correlation, line-from-summaries, prediction]

values:
  xbar: round(uniform(225, 255), 1)
  ybar: round(xbar + uniform(-3, 3), 1)
  sx: round(uniform(14, 20), 1)
  sy: round(sx + uniform(-1, 1), 1)
  r: round(uniform(0.35, 0.72), 2)
  side: pick(-1, 1)
  score: round(xbar + side * uniform(1.5, 2.3) * sx)
  later: round(ybar + pick(-1, 1) * uniform(1.2, 2.2) * sy)

require:
  - max(score, later) < 296

text: |
  Each archer in a large league shoots two rounds, a week apart, each scored out of 300. When the coach does nothing
  between the rounds, the simulated scores have a straight-line trend, a correlation of $r = {{ r }}$, and these
  summaries.

  {{ table(Round=["First, $x$", "Second, $y$"], Mean=[xbar, ybar], Standard_deviation=[sx, sy]) }}

  This year, between the rounds, the coach
  {{ "gives a trophy to the highest scorers" if side > 0 else "gives a warning to the lowest scorers" }}. One of them is
  Imani, who scored {{ score }}.

parts:
  z:
    ask: Find Imani's standard score in the first round, $z = (x - \bar{x})/s_x$.
    answer: (score - xbar) / sx
    decimals: 3
    mistakes:
      - answer: (xbar - score) / sx
        say: Subtract the mean from her score, not her score from the mean.
    solution: $z = ({{ score }} - {{ xbar }})/{{ sx }} = {{ z }}$
  z_next:
    ask: What standard score does the least-squares line of $y$ on $x$ predict for her second round?
    answer: r * z
    decimals: 3
    mistakes:
      - answer: z
        say: She would be predicted to keep her standard score only if $r$ were 1.
      - answer: r^2 * z
        say: In standard scores the slope is $r$, not $r^2$.
    solution: |
      In standard scores the line has slope $r$ and intercept 0, so it predicts ${{ r }} \cdot {{ z }} = {{ z_next }}$.
  prediction:
    ask: Convert that to a predicted score for her second round.
    answer: ybar + z_next * sy
    decimals: 1
    mistakes:
      - answer: ybar + z * sy
        say: You used her standard score from the first round. Use the predicted one.
      - answer: score + z_next * sy
        say: A standard score is measured from the mean of the round, not from her earlier score.
    solution: $\bar{y} + \hat{z}\,s_y = {{ ybar }} + {{ z_next }} \cdot {{ sy }} = {{ prediction }}$
  group:
    kind: choice
    ask: >
      Consider all archers who scored about {{ score }} in the first round. If the coach did nothing, what would you
      expect their mean in the second round to be?
    options:
      down:
        text: Lower than {{ score }}, but still above the league's mean
        when: z > 0
        say: These archers began below the mean, so moving toward it takes them up.
      up:
        text: Higher than {{ score }}, but still below the league's mean
        when: z < 0
        say: These archers began above the mean, so moving toward it takes them down.
      same:
        text: About {{ score }} again, since their skill has not changed
        say: Their skill is the same, but the luck that helped to make their scores extreme does not repeat.
      across:
        text: On the other side of the league's mean, because their luck will reverse
        say: >
          Luck in one round is independent of luck in the other. With $r$ positive, they stay on the same side on
          average.
    solution: The line predicts {{ prediction }} for them, which lies between {{ score }} and the mean of {{ ybar }}.
  backward:
    ask: >
      Last year Jonas scored {{ later }} in the second round, but his first-round score was lost. Estimate his
      first-round score from the least-squares line of $x$ on $y$.
    answer: xbar + r * sx / sy * (later - ybar)
    decimals: 1
    mistakes:
      - answer: xbar + sx / sy / r * (later - ybar)
        say: >
          You solved the line of $y$ on $x$ for $x$. The line of $x$ on $y$ is a different line, which also multiplies
          by $r$.
    solution: |
      $\bar{x} + r\,(s_x/s_y)(y - \bar{y}) = {{ xbar }} + {{ r }} \cdot ({{ sx }}/{{ sy }})({{ later }} - {{ ybar }}) =
      {{ backward }}$. Regression to the mean works backward in time too, so it is not caused by anything that happens
      to the archers.
  coach:
    kind: text
    ask: >
      The archers who got the {{ "trophy do worse" if side > 0 else "warning do better" }} on average in the second
      round than in their first, and the coach concludes that
      {{ "trophies make archers lazy" if side > 0 else "warnings work" }}. Give another explanation, and describe a
      comparison that would test the coach's idea.
    points: 2
    rubric: |
      One point for regression to the mean, explained: the group was chosen for extreme scores, which were partly luck
      that does not repeat. One point for comparing with equally extreme archers who get nothing, best chosen at random.
    solution: |
      They were picked for extreme scores, which are partly luck, so they would move toward the mean anyway: Imani by
      about {{ round(abs(prediction - score)) }} points. Give the {{ "trophy" if side > 0 else "warning" }} to a random
      half of such archers, and compare the two halves in the second round.
