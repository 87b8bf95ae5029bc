title: Two clubs
topics: [probability, addition-rule, independence]

values:
  a: integer(5, 12) / 20
  b: integer(2, 5) / 10
  relation: integer(0, 2)
  both: round([0, a * b, a * b + pick(-1, 1) * integer(3, 6) / 100][relation], 3)

require:
  - relation == 0 or both > 0.01
  - a + b < 0.96
  - abs(a - b) > 0.01

text: |
  A student is chosen at random at a college. Let $S$ be the event that the student is in a sports club, and let $M$ be
  the event that the student is in a music club. The college's records give $P(S) = {{ a }}$ and $P(M) = {{ b }}$. The
  probability that the student is in neither kind of club is {{ 1 - a - b + both }}.

parts:
  either:
    ask: Find the probability that the student is in at least one of the two kinds of club.
    hint: The complement of "at least one" is "neither".
    answer: a + b - both
    decimals: 3
    solution: $P(S \text{ or } M) = 1 - {{ 1 - a - b + both }} = {{ either }}$
  only_one:
    ask: Find the probability that the student is in a sports club but not in a music club.
    hint: The students in at least one club are those in a music club, together with those in a sports club only.
    answer: either - b
    decimals: 3
    mistakes:
      - answer: either - a
        say: That is the probability of a music club but no sports club.
    solution: $P(S \text{ or } M) - P(M) = {{ either }} - {{ b }} = {{ only_one }}$
  exactly_one:
    ask: Find the probability that the student is in exactly one of the two kinds of club.
    answer: only_one + either - a
    decimals: 3
    solution: |
      The probability of a music club only is ${{ either }} - {{ a }} = {{ either - a }}$. The two cases are disjoint, so
      add them: ${{ only_one }} + {{ either - a }} = {{ exactly_one }}$.
  product:
    ask: If $S$ and $M$ were independent, what would $P(S \text{ and } M)$ be?
    answer: a * b
    decimals: 3
    mistakes:
      - answer: a + b
        say: For independent events, multiply the probabilities to get "and".
    solution: ${{ a }} \cdot {{ b }} = {{ product }}$
  events:
    kind: choice
    ask: Use the addition rule to find the true value of $P(S \text{ and } M)$. How are the two events related?
    options:
      disjoint:
        text: They are disjoint, but not independent.
        when: relation == 0
        say: Disjoint events have $P(S \text{ and } M) = 0$.
      independent:
        text: They are independent, but not disjoint.
        when: relation == 1
        say: Independent events have $P(S \text{ and } M) = P(S)P(M)$.
      neither:
        text: They are neither disjoint nor independent.
        when: relation == 2
        say: Compare $P(S \text{ and } M)$ with 0, and with $P(S)P(M)$.
      both:
        text: They are both disjoint and independent.
        say: If two possible events are disjoint, then one rules out the other, so they are not independent.
    solution: |
      $P(S \text{ and } M) = {{ a }} + {{ b }} - {{ either }} = {{ both }}$. Disjoint events would give 0, and
      independent events would give {{ product }}. So the events are
      {{ ["disjoint, but not independent", "independent, but not disjoint", "neither disjoint nor independent"][relation] }}.
