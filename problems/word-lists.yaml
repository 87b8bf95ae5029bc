title: A randomization test of a memory method
topics: [randomization-test, two-sample, p-value]

values:
  typical: uniform(9, 13)
  pictures: round(clip(normal(typical + uniform(1, 2.6), 2, size=8), 3, 20))
  reading: round(clip(normal(typical, 2, size=8), 3, 20))
  mixed: shuffle(concat(pictures, reading))
  times: pick(80, 100, 120)
  shuffles: shuffled_differences(pictures, reading, times)
  top: reverse(sort(shuffles))[0:20]

require:
  - 1 <= extreme <= 18
  - abs(p - 0.05) > 0.011
  - practice != 0
  - abs(practice) != observed

text: |
  A teacher assigns 16 students at random to two ways of studying a list of 20 words. Eight draw a picture for each word,
  and eight only read the list. The table shows how many words each student remembers. The data are simulated.

  {{ table(a=pictures, b=reading, labels=["Pictures", "Reading"], across=true) }}

  The null hypothesis is that the way of studying has no effect on any student's score. The alternative is that pictures
  give higher scores. Take every difference as the mean for pictures minus the mean for reading.

  A computer shuffles the 16 scores into two new groups of eight, and finds the difference. It does this {{ times }} times.

  {{ dot_plot(shuffles, x_label="Difference between the means after a shuffle") }}

  The 20 largest of these differences are {{ top }}.

parts:
  observed:
    ask: Find the difference between the means in the real experiment.
    answer: mean(pictures) - mean(reading)
    decimals: 3
    waive:
      given-away: Some of the listed shuffles tie with the real difference, but nothing says which.
    mistakes:
      - answer: sum(pictures) - sum(reading)
        say: That is the difference between the totals. Divide each total by 8.
    solution: ${{ sum(pictures) }}/8 - {{ sum(reading) }}/8 = {{ observed }}$
  practice:
    ask: >
      The teacher does one more shuffle by hand, as an example. This shuffle puts these scores in the pictures group:
      {{ mixed[0:8] }}. Find the difference between the means for this shuffle.
    hint: The other eight scores go in the reading group. The total of all 16 scores does not change.
    answer: (2 * sum(mixed[0:8]) - sum(pictures) - sum(reading)) / 8
    decimals: 3
    mistakes:
      - answer: mean(mixed[0:8]) - mean(reading)
        say: The reading group changes too. It gets the eight scores that are left.
    solution: |
      All 16 scores add up to {{ sum(mixed) }}, and these eight add up to {{ sum(mixed[0:8]) }}. So the difference is
      ${{ sum(mixed[0:8]) }}/8 - {{ sum(mixed[8:16]) }}/8 = {{ practice }}$.
  extreme:
    kind: integer
    ask: How many of the computer's {{ times }} shuffles give a difference at least as large as the real one?
    answer: sum(top >= observed)
    solution: Count the differences that are {{ observed }} or more, including any that are equal to it. The count is {{ extreme }}.
  p:
    ask: >
      Estimate the one-sided $p$-value as a proportion of the computer's {{ times }} shuffles.
      Do not count the real experiment as one of them.
    answer: extreme / times
    decimals: 4
    mistakes:
      - answer: 2 * extreme / times
        say: The alternative is one-sided, so do not double the proportion.
    solution: ${{ extreme }}/{{ times }} = {{ p }}$. More shuffles would give a more precise estimate.
  decision:
    kind: choice
    ask: What does the test conclude at the 5% level?
    options:
      reject:
        text: Reject $H_0$. Random assignment alone rarely gives a difference this large.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. Random assignment alone could reasonably give this difference.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      centered:
        text: Fail to reject $H_0$. The shuffled differences are centered near 0, so pictures have no effect.
        say: Shuffled differences are centered near 0 whatever the true effect is. Compare the real difference with them.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "The groups were assigned at random, so this is evidence that drawing pictures helped these students." if p < 0.05 else "This does not prove that drawing pictures has no effect." }}
