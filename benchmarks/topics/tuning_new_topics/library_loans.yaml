title: What library patrons borrow
values:
  fiction: integer(36, 46)
  nonfiction: integer(20, 27)
  children: integer(14, 19)
  media: 100 - fiction - nonfiction - children
  shares: '[fiction, nonfiction, children, media] / 100'
  n: integer(150, 400)
  observed: multinomial(n, shares * uniform(0.8, 1.2, size=4))
  o1: observed[0]
  o2: observed[1]
  o3: observed[2]
  o4: observed[3]
  alpha: pick(0.05, 0.01, 0.1)
require:
  - 1.5 < statistic < 15
  - abs(p - alpha) > 0.006
  - term > 0.2
text: |
  Five years ago, a library found that {{ fiction }}% of its loans were fiction, {{ nonfiction }}% were nonfiction,
  {{ children }}% were picture books and {{ media }}% were films. A random sample of this year's loans has {{ o1 }} works of
  fiction, {{ o2 }} works of nonfiction, {{ o3 }} picture books and {{ o4 }} films. Has the distribution changed?
parts:
  e_fiction:
    ask: If it has not changed, what is the expected count for fiction?
    answer: n * fiction / 100
    decimals: 2
  e_media:
    ask: What is the expected count for films?
    answer: n * media / 100
    decimals: 2
  term:
    ask: Find the contribution of films to the chi-square statistic.
    answer: (o4 - e_media)^2 / e_media
    decimals: 3
  statistic:
    ask: Find the chi-square goodness-of-fit statistic.
    answer: chisq_statistic(observed, n * shares)
    decimals: 2
    points: 2
  p:
    kind: p-value
    ask: Find the p-value.
    answer: chisq_p_value(statistic, 3)
    decimals: 3
  decision:
    kind: choice
    ask: At a significance level of {{ alpha }}, what do you conclude?
    options:
      reject: {text: There is evidence that the distribution has changed, when: p < alpha}
      keep: {text: There is not enough evidence that the distribution has changed, when: p >= alpha}
