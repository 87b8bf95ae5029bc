title: Loading a parcel van
topics: [sampling-distributions, central-limit-theorem]

values:
  mu: integer(70, 140) / 10
  spread: round(mu * uniform(0.5, 0.7), 1)
  n: integer(60, 110)
  limit: 10 * round((n * mu + uniform(0.8, 2.2) * spread * sqrt(n)) / 10)
  smaller: integer(2, 4)
  case: integer(0, 2)

text: |
  The parcels at a depot have a mean weight of {{ mu }} kg and a standard deviation of {{ spread }} kg. The distribution of
  the weights is skewed to the right. A van is loaded with {{ n }} parcels, which you may treat as a random sample. It may
  carry at most {{ limit }} kg. The figures are invented.

parts:
  se:
    ask: Find the standard deviation of the mean weight, $\bar{x}$, of the {{ n }} parcels.
    answer: spread / sqrt(n)
    decimals: 4
    unit: kg
    solution: $\sigma/\sqrt{n} = {{ spread }}/\sqrt{ {{ n }} } = {{ se }}$
  z:
    ask: Suppose that the parcels weigh exactly {{ limit }} kg in total. Find the $z$-score of their mean weight, $\bar{x}$.
    hint: Divide the total weight by the number of parcels to get $\bar{x}$.
    answer: (limit / n - mu) / se
    decimals: 2
    mistakes:
      - answer: (limit / n - mu) / spread
        say: That uses the spread of single parcels. A mean varies less.
    solution: $z = ({{ limit }}/{{ n }} - {{ mu }})/{{ se }} = {{ z }}$
  overload:
    ask: Use the central limit theorem to estimate the probability that the total weight is more than {{ limit }} kg.
    answer: 1 - normal_cdf(z)
    decimals: 4
    solution: |
      The area to the right of $z = {{ round(z, 5) }}$ is {{ overload }}. A table uses a rounded $z$, so its value may
      differ a little.
  needed:
    kind: integer
    ask: >
      How many parcels would a sample need for the standard deviation of $\bar{x}$ to be
      $1/{{ smaller }}$ of its value for {{ n }} parcels?
    answer: n * smaller^2
    unit: parcels
    mistakes:
      - answer: n * smaller
        say: The standard deviation of a mean depends on the square root of $n$.
    solution: $\sqrt{n}$ must be {{ smaller }} times as large, so it needs ${{ smaller }}^2 \cdot {{ n }} = {{ needed }}$.
  shape:
    kind: choice
    ask: >
      The manager draws a histogram of
      {{ ["the weights of 2,000 single parcels", "the mean parcel weights of 2,000 loads like this one", "the total weights of 2,000 loads like this one"][case] }}.
      What should it look like?
    options:
      single:
        text: Skewed to the right, with a standard deviation of about {{ spread }} kg
        when: case == 0
        say: That describes single parcels. Means and totals of many parcels are close to normal.
      means:
        text: Close to normal, with a standard deviation far below {{ spread }} kg
        when: case == 1
        say: That describes the mean weights of the loads.
      totals:
        text: Close to normal, with a standard deviation far above {{ spread }} kg
        when: case == 2
        say: That describes the total weights of the loads.
      all_normal:
        text: Close to normal, with a standard deviation of about {{ spread }} kg
        say: Only single parcels have that spread, and collecting more of them does not make their weights normal.
    solution: |
      Single parcels keep the skewed shape of the population. By the central limit theorem, means and totals of {{ n }}
      parcels are close to normal. A mean has standard deviation $\sigma/\sqrt{n}$, and a total has $\sigma\sqrt{n}$.
