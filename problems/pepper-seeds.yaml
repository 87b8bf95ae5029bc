title: Will the pepper seeds grow?
topics: [random-variables, binomial]

values:
  n: integer(10, 18)
  p: integer(55, 85) / 100
  k: round(n * p) + pick(-1, 0, 1)
  seen: round(n * p) - integer(2, 5)

require:
  - seen >= 2
  - low > 0.003
  - abs(low - 0.05) > 0.01

text: |
  A seed company says that each of its pepper seeds grows with probability {{ p }}. A gardener plants {{ n }} seeds in
  separate pots. Let $X$ be the number that grow. Assume that the company is right, and that the seeds grow independently.
  Then $X$ has this binomial distribution. The dark bars show $X \le {{ seen }}$.

  {{ distribution_bars(seq(0, n), binomial_pmf(seq(0, n), n, p), shade=seq(0, n) <= seen, x_label="Number of seeds that grow") }}

parts:
  mu:
    ask: Find the mean of $X$.
    answer: n * p
    decimals: 2
    unit: seeds
    solution: $\mu = np = {{ n }} \cdot {{ p }} = {{ mu }}$
  spread:
    ask: Find the standard deviation of $X$.
    answer: sqrt(mu * (1 - p))
    decimals: 3
    unit: seeds
    mistakes:
      - answer: sqrt(p * (1 - p) / n)
        say: That is the standard deviation of the proportion that grow. $X$ is a count.
    solution: $\sigma = \sqrt{np(1 - p)} = \sqrt{ {{ n }} \cdot {{ p }} \cdot {{ 1 - p }} } = {{ spread }}$
  exactly:
    ask: Find the probability that exactly {{ k }} seeds grow.
    answer: binomial_pmf(k, n, p)
    decimals: 4
    solution: |
      There are $\binom{ {{ n }} }{ {{ k }} } = {{ choose(n, k) }}$ ways to choose the seeds that grow, so it is
      ${{ choose(n, k) }} \cdot {{ p }}^{ {{ k }} } \cdot {{ 1 - p }}^{ {{ n - k }} } = {{ exactly }}$.
  low:
    ask: Find the probability that {{ seen }} or fewer seeds grow.
    hint: Use the cumulative binomial function of a calculator or of software.
    answer: binomial_cdf(seen, n, p)
    also: sum(round(binomial_pmf(seq(0, seen), n, p), 4))
    decimals: 4
    solution: Add the probabilities of 0 to {{ seen }}, which are the dark bars. This gives $P(X \le {{ seen }}) = {{ low }}$.
  claim:
    kind: choice
    ask: >
      Only {{ seen }} of the gardener's seeds grow. Call a count unusually low if a count that low or lower has a
      probability below 0.05. What can she conclude?
    options:
      doubt:
        text: The count is unusually low, so she has a reason to doubt the company's claim.
        when: low < 0.05
        say: The probability of a count this low is above 0.05.
      chance:
        text: The count is not unusually low, so chance alone could well explain it.
        when: low >= 0.05
        say: The probability of a count this low is below 0.05.
      proof:
        text: The count is below the mean, so the company's claim must certainly be false.
        say: Counts below the mean are common even when the claim is true.
    solution: |
      If the claim is true, a count of {{ seen }} or fewer has probability {{ low }}, which is
      {{ "below" if low < 0.05 else "above" }} 0.05.
      {{ "This is evidence against the claim, but it is not proof." if low < 0.05 else "This does not prove that the claim is true." }}
