title: Which bakery baked it?
topics: [probability, conditional-probability, bayes]

values:
  first: integer(45, 60)
  second: integer(24, 32)
  shares: '[first, second, 100 - first - second] / 100'
  rates: '[integer(2, 6), integer(3, 11), integer(7, 16)] / 100'
  bakeries: '["Alder", "Birch", "Cedar"]'
  asked: integer(0, 2)

require:
  - sort(shares * rates)[2] - sort(shares * rates)[1] > 0.002
  - abs(rates[asked] - light) > 0.005

text: |
  A shop buys all its bread from three bakeries. The table shows each bakery's share of the loaves, and the proportion of
  that bakery's loaves that are underweight (too light). An inspector chooses one loaf of bread in the shop at random. The
  figures are invented.

  {{ table(b=bakeries, s=shares, r=rates, labels=["Bakery", "Share of the loaves", "Proportion underweight"]) }}

parts:
  joint:
    ask: Find the probability that the loaf is from {{ bakeries[asked] }} and is underweight.
    answer: shares[asked] * rates[asked]
    decimals: 4
    mistakes:
      - answer: rates[asked]
        say: That is the probability of being underweight, given that the loaf is from {{ bakeries[asked] }}.
    solution: ${{ shares[asked] }} \cdot {{ rates[asked] }} = {{ joint }}$
  light:
    ask: Find the probability that the loaf is underweight.
    hint: Draw a tree with one branch for each bakery.
    answer: sum(shares * rates)
    decimals: 4
    mistakes:
      - answer: sum(rates) / 3
        say: The bakeries do not supply equal shares. Multiply each proportion by its bakery's share.
      - answer: sum(rates)
        say: Multiply each proportion by its bakery's share before you add.
    solution: |
      ${{ shares[0] }} \cdot {{ rates[0] }} + {{ shares[1] }} \cdot {{ rates[1] }} + {{ shares[2] }} \cdot {{ rates[2] }} = {{ light }}$
  posterior:
    ask: The loaf is underweight. Find the probability that it is from {{ bakeries[asked] }}.
    answer: joint / light
    decimals: 3
    mistakes:
      - answer: rates[asked] / sum(rates)
        say: This ignores how many loaves each bakery supplies.
    solution: By Bayes' rule, it is ${{ joint }}/{{ light }} = {{ posterior }}$.
  likeliest:
    kind: word
    ask: From which bakery is an underweight loaf most likely to come?
    accept:
      - words: [Alder, Alder bakery]
        when: argmax(shares * rates) == 0
        say: &compare Compare the three products of share and proportion underweight.
      - {words: [Birch, Birch bakery], when: argmax(shares * rates) == 1, say: *compare}
      - {words: [Cedar, Cedar bakery], when: argmax(shares * rates) == 2, say: *compare}
    solution: |
      The three products are {{ shares[0] * rates[0] }}, {{ shares[1] * rates[1] }} and {{ shares[2] * rates[2] }}. Bayes'
      rule divides each by the same number, so the largest product gives the answer, {{ likeliest }}.
  evidence:
    kind: choice
    ask: How does learning that the loaf is underweight change the probability that it is from {{ bakeries[asked] }}?
    options:
      rises:
        text: It rises, because this bakery's loaves are underweight more often than the shop's loaves overall.
        when: posterior > shares[asked]
        say: Compare your answer from Bayes' rule with the bakery's share of all loaves.
      falls:
        text: It falls, because this bakery's loaves are underweight less often than the shop's loaves overall.
        when: posterior <= shares[asked]
        say: Compare your answer from Bayes' rule with the bakery's share of all loaves.
      same:
        text: It stays the same, because weighing a loaf cannot change the bakery in which it was baked.
        say: Weighing does not change the loaf, but it changes what we know about the loaf.
    solution: |
      It goes from {{ shares[asked] }} to {{ posterior }}. This bakery's proportion underweight, {{ rates[asked] }}, is
      {{ "above" if posterior > shares[asked] else "below" }} the overall proportion, {{ light }}.
