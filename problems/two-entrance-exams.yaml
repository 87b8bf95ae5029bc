title: Two entrance exams
topics: [normal-distribution, z-scores, percentiles]

values:
  mean_a: 5 * integer(92, 108)
  sd_a: 5 * integer(14, 22)
  mean_b: integer(48, 62)
  sd_b: integer(7, 12)
  score_a: round(mean_a + uniform(0.4, 2.1) * sd_a)
  score_b: round(mean_b + uniform(0.4, 2.1) * sd_b)
  top: pick(5, 10, 15, 20, 25)
  width: integer(1, 2)

require:
  - abs(z_a - z_b) > 0.2

text: |
  A college accepts two entrance exams, which are taken by similar groups of students. The scores on each exam are close
  to normal. Amira took exam A, and Bruno took exam B. The figures are invented.

  | Exam | Mean         | Standard deviation | Student | Score         |
  |------|--------------|--------------------|---------|---------------|
  | A    | {{ mean_a }} | {{ sd_a }}         | Amira   | {{ score_a }} |
  | B    | {{ mean_b }} | {{ sd_b }}         | Bruno   | {{ score_b }} |

parts:
  typical:
    kind: interval
    ask: By the 68-95-99.7 rule, between which two scores are the middle {{ [68, 95][width - 1] }}% of the scores on exam A?
    center: mean_a
    margin: width * sd_a
    decimals: 0
    mistakes:
      - center: mean_a
        margin: (3 - width) * sd_a
        say: About 68% are within 1 standard deviation of the mean, and about 95% are within 2.
    solution: ${{ mean_a }} \pm {{ width }} \cdot {{ sd_a }}$ runs from {{ typical[0] }} to {{ typical[1] }}.
  scores:
    kind: table
    ask: Find each student's $z$-score.
    decimals: 2
    table: |
      |           | Amira | Bruno |
      |-----------|-------|-------|
      | $z$-score | [z_a] | [z_b] |
    boxes:
      z_a:
        answer: (score_a - mean_a) / sd_a
        solution: $({{ score_a }} - {{ mean_a }})/{{ sd_a }} = {{ z_a }}$
      z_b:
        answer: (score_b - mean_b) / sd_b
        solution: $({{ score_b }} - {{ mean_b }})/{{ sd_b }} = {{ z_b }}$
    solution: A $z$-score is the score minus the mean, divided by the standard deviation.
  above:
    ask: What percentage of the students who took exam A scored higher than Amira?
    answer: 100 * (1 - normal_cdf(z_a))
    decimals: 1
    unit: percent
    solution: |
      The area to the left of her score is {{ round(normal_cdf(z_a), 4) }}, so the percentage above it is
      $100(1 - {{ round(normal_cdf(z_a), 4) }}) = {{ above }}$.
  cutoff:
    ask: The college gives a prize to the top {{ top }}% on exam B. Above which score does a student get the prize?
    hint: A normal table gives areas to the left. What is the area to the left of this score?
    answer: mean_b + normal_quantile(1 - top / 100) * sd_b
    decimals: 1
    mistakes:
      - answer: mean_b + normal_quantile(top / 100) * sd_b
        say: That score separates the lowest {{ top }}%, not the highest.
    solution: |
      An area of {{ 1 - top / 100 }} is to the left of $z = {{ round(normal_quantile(1 - top / 100), 3) }}$, so the score is
      ${{ mean_b }} + {{ round(normal_quantile(1 - top / 100), 3) }} \cdot {{ sd_b }} = {{ cutoff }}$.
  better:
    kind: choice
    ask: Who did better, compared with the other students who took the same exam?
    options:
      amira:
        text: Amira, because her score is more standard deviations above the mean.
        when: z_a > z_b
        say: Bruno has the higher $z$-score.
      bruno:
        text: Bruno, because his score is more standard deviations above the mean.
        when: z_a <= z_b
        say: Amira has the higher $z$-score.
      points:
        text: Amira, because the gap between her score and the mean is a larger number of points.
        say: A point does not mean the same on the two exams. Compare the $z$-scores.
    solution: |
      Amira's $z$-score is {{ z_a }} and Bruno's is {{ z_b }}, so {{ "Amira" if z_a > z_b else "Bruno" }} is at the higher
      percentile.
