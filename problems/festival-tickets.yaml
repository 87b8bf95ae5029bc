title: Drawing names for festival tickets
topics: [probability, counting]

values:
  juniors: integer(7, 15)
  seniors: integer(5, 14)
  total: juniors + seniors
  k: integer(3, 5)

require:
  - juniors != seniors
  - abs(none - 0.05) > 0.008
  - none > 0.004

text: |
  A choir has {{ juniors }} junior members and {{ seniors }} senior members. It has {{ k }} identical tickets to a
  festival. The director puts every member's name in a box, and draws {{ k }} names at random, without replacement.

parts:
  groups:
    kind: integer
    ask: How many different groups of {{ k }} members could get the tickets?
    hint: The tickets are identical, so the order of the names does not matter.
    answer: choose(total, k)
    mistakes:
      - answer: total^k
        say: A name cannot be drawn twice, and the order does not matter.
    solution: $\binom{ {{ total }} }{ {{ k }} } = {{ groups }}$
  none:
    ask: Find the probability that all the tickets go to seniors.
    answer: choose(seniors, k) / groups
    digits: 3
    mistakes:
      - answer: (seniors / total)^k
        say: That would be right with replacement. Here each draw leaves one name fewer in the box.
    solution: |
      All groups are equally likely, and $\binom{ {{ seniors }} }{ {{ k }} } = {{ choose(seniors, k) }}$ of them contain
      only seniors. The probability is ${{ choose(seniors, k) }}/{{ groups }} = {{ none }}$.
  one:
    ask: Find the probability that exactly one ticket goes to a junior.
    hint: Count the ways to choose one junior, and multiply by the ways to choose the seniors.
    answer: juniors * choose(seniors, k - 1) / groups
    digits: 3
    mistakes:
      - answer: choose(seniors, k - 1) / groups
        say: The junior can be any one of the {{ juniors }} juniors.
    solution: |
      There are $\binom{ {{ seniors }} }{ {{ k - 1 }} } = {{ choose(seniors, k - 1) }}$ ways to choose the seniors, so the
      probability is ${{ juniors }} \cdot {{ choose(seniors, k - 1) }}/{{ groups }} = {{ one }}$.
  more:
    ask: Find the probability that at least two tickets go to juniors.
    answer: 1 - none - one
    decimals: 3
    mistakes:
      - answer: 1 - none
        say: That is the probability of at least one junior. Subtract the case of exactly one as well.
    solution: $1 - {{ none }} - {{ one }} = {{ more }}$
  complaint:
    kind: choice
    ask: >
      All the tickets go to seniors, and a junior complains. Call this unusual if a fair draw gives no ticket to a junior
      with a probability below 0.05. What can you say?
    options:
      unusual:
        text: The result is unusual, but a fair draw could still have produced it.
        when: none < 0.05
        say: The probability that all the tickets go to seniors is above 0.05.
      ordinary:
        text: The result is not unusual, so it gives little reason to doubt the draw.
        when: none >= 0.05
        say: The probability that all the tickets go to seniors is below 0.05.
      reversed:
        text: The probability that the draw was fair equals the probability of this result.
        say: You found the probability of the result if the draw is fair. That is not the probability that it was fair.
    solution: |
      In a fair draw, all the tickets go to seniors with probability {{ none }}, which is
      {{ "below" if none < 0.05 else "above" }} 0.05.
