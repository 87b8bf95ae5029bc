title: Filling bags of rice
topics: [normal-distribution, percentiles]

values:
  label: pick(500, 750, 1000)
  sigma_bag: integer(40, 95) / 10
  mu: label + integer(5, 19)
  heavy: mu + integer(3, 12)
  allowed: pick(2, 4, 5, 10)

require:
  - -2.4 < z < -0.7
  - (heavy - mu) / sigma_bag < 2.3
  - abs(100 * light - allowed) > 1

text: |
  A machine fills bags of rice that are labeled {{ label }} grams. The weights have a normal distribution with mean
  {{ mu }} grams and standard deviation {{ sigma_bag }} grams. A bag is *underweight* if it weighs less than
  {{ label }} grams. The shaded area shows these bags.

  {{ density_curve(mean=mu, sd=sigma_bag, below=label, x_label="Weight (grams)") }}

parts:
  z:
    ask: Find the $z$-score of a bag that weighs {{ label }} grams.
    answer: (label - mu) / sigma_bag
    decimals: 2
    mistakes:
      - answer: (mu - label) / sigma_bag
        say: Subtract the mean from the value. A value below the mean has a negative $z$-score.
    solution: $z = ({{ label }} - {{ mu }})/{{ sigma_bag }} = {{ z }}$
  light:
    ask: What proportion of the bags are underweight?
    answer: normal_cdf(z)
    decimals: 4
    solution: |
      The area to the left of $z = {{ round(z, 5) }}$ is {{ light }}. A table uses a rounded $z$, so its value may
      differ a little.
  between:
    ask: What proportion of the bags weigh between {{ label }} and {{ heavy }} grams?
    hint: Find the area to the left of each end, and subtract.
    answer: normal_cdf((heavy - mu) / sigma_bag) - light
    decimals: 4
    mistakes:
      - answer: normal_cdf((heavy - mu) / sigma_bag)
        say: That is all the area below {{ heavy }} grams. Subtract the area below {{ label }} grams.
    solution: |
      The area to the left of {{ heavy }} grams is {{ round(normal_cdf((heavy - mu) / sigma_bag), 4) }}, so the answer is
      ${{ round(normal_cdf((heavy - mu) / sigma_bag), 4) }} - {{ light }} = {{ between }}$.
  setting:
    ask: >
      The factory can change the mean, but not the standard deviation. Which mean would make exactly {{ allowed }}% of the
      bags underweight?
    hint: >
      Find the $z$-score that has {{ allowed }}% of the area to its left. With the new mean, a bag of {{ label }} grams must
      have that $z$-score.
    answer: label - normal_quantile(allowed / 100) * sigma_bag
    decimals: 1
    unit: grams
    mistakes:
      - answer: label + normal_quantile(allowed / 100) * sigma_bag
        say: The mean must be above the weight on the label, so that few bags are underweight.
    solution: |
      A weight of {{ label }} grams must be {{ round(-normal_quantile(allowed / 100), 3) }} standard deviations below the mean, so
      $\mu = {{ label }} + {{ round(-normal_quantile(allowed / 100), 3) }} \cdot {{ sigma_bag }} = {{ setting }}$.
  advice:
    kind: choice
    ask: The factory's rule is that at most {{ allowed }}% of the bags may be underweight. What should it conclude?
    options:
      raise:
        text: The machine breaks the rule now, so the mean must be raised.
        when: 100 * light > allowed
        say: The percentage that is underweight now is below {{ allowed }}.
      lower:
        text: The machine meets the rule now, and the mean could be a little lower.
        when: 100 * light <= allowed
        say: The percentage that is underweight now is above {{ allowed }}.
      label:
        text: The machine would meet the rule with any mean above the weight on the label.
        say: With a mean just above the label, almost half of the bags would be underweight.
    solution: |
      Now {{ round(100 * light, 1) }}% of the bags are underweight. The rule needs a mean of at least {{ setting }} grams,
      and the mean is {{ mu }} grams.
