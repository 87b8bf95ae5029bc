title: Calls to a rescue team
topics: [random-variables, poisson, geometric]

values:
  rate: integer(6, 19) / 10
  days: integer(2, 4)
  k: round(rate * days) + pick(-1, 1)
  day: integer(2, 4)
  waited: integer(3, 6)
  order: shuffle([0, 1, 2])
  laws: '["binomial", "poisson", "geometric"]'
  variables: >
    ["The number of days in June that have no calls", "The total number of calls in June",
    "The number of days from 1 June up to and including the first day with no calls"]
  question: integer(0, 1)

require:
  - k >= 1
  - rate != 1

text: |
  In summer, a mountain rescue team gets a mean of {{ rate }} calls per day. Assume that calls come independently and at a
  constant rate, so that the number of calls in any period has a Poisson distribution. A *quiet day* is a day with no calls.

parts:
  quiet:
    ask: Find the probability that tomorrow is a quiet day.
    answer: poisson_pmf(0, rate)
    decimals: 4
    solution: $P(X = 0) = e^{-{{ rate }}} = {{ quiet }}$
  period:
    ask: Find the probability of exactly {{ k }} {{ "call" if k == 1 else "calls" }} in the next {{ days }} days.
    hint: First find the mean number of calls in {{ days }} days.
    answer: poisson_pmf(k, rate * days)
    also: quiet^days * (rate * days)^k / factorial(k)
    decimals: 4
    mistakes:
      - answer: poisson_pmf(k, rate)
        say: You used the mean for one day. Multiply it by the number of days.
    solution: |
      The mean is ${{ days }} \cdot {{ rate }} = {{ rate * days }}$, and ${{ k }}! = {{ factorial(k) }}$. So the
      probability is $e^{-{{ rate * days }}} \cdot {{ rate * days }}^{ {{ k }} }/{{ factorial(k) }} = {{ period }}$.
  first:
    ask: Call tomorrow day 1. Find the probability that the first quiet day is day {{ day }}.
    answer: geometric_pmf(day, quiet)
    decimals: 4
    solution: |
      Every day before day {{ day }} must have a call, and day {{ day }} must be quiet:
      $(1 - {{ quiet }})^{ {{ day - 1 }} } \cdot {{ quiet }} = {{ first }}$.
  wait:
    ask: Find the expected number of days up to and including the first quiet day.
    answer: 1 / quiet
    decimals: 2
    unit: days
    mistakes:
      - answer: (1 - quiet) / quiet
        say: That counts only the days before the quiet day. Include the quiet day itself.
    solution: A geometric variable has mean $1/p$, which is $1/{{ quiet }} = {{ wait }}$.
  models:
    kind: match
    ask: Match each random variable with its distribution.
    options:
      binomial: Binomial
      poisson: Poisson
      geometric: Geometric
    rows:
      variable_1:
        text: '{{ variables[order[0]] }}'
        answer: laws[order[0]]
      variable_2:
        text: '{{ variables[order[1]] }}'
        answer: laws[order[1]]
    solution: |
      A count of quiet days in a fixed number of days is binomial. A count of calls in a fixed period is Poisson. A count
      of days until the first quiet one is geometric.
  memory:
    kind: choice
    ask: >
      The team has had a call on each of the last {{ waited }} days. Given this, think about the probability that
      {{ ["tomorrow is quiet", "at least one of the next three days is quiet"][question] }}. How does it compare with
      the usual probability that one day is quiet?
    options:
      equal:
        text: It is the same, because past days do not affect future days.
        when: question == 0
        say: Past days have no effect, but several days give more chances for a quiet day than one day does.
      more_days:
        text: It is higher, because there is more than one chance for a quiet day.
        when: question == 1
        say: The question is about tomorrow alone.
      balance:
        text: It is higher, because quiet days become more likely after many busy days.
        say: The days are independent. Chance does not correct what has already happened.
    solution: |
      The days are independent, so each one is quiet with probability {{ quiet }}, whatever happened before.
      {{ ["That includes tomorrow.", "Several days give several such chances, so at least one quiet day is more likely."][question] }}
