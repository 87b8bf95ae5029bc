title: The walk to class
topics: [descriptives, center-and-spread, outliers]

values:
  n: pick(7, 9)
  minutes: integer(6, 24, size=n)
  typo: 10 * max(minutes)
  resistant: pick(true, false)

require:
  - sd(minutes) > 3
  - abs(mean(minutes) - median(minutes)) > 0.4
  - max(minutes) - median(minutes) > 2

text: |
  A tutor asks a sample of {{ n }} students how many minutes they take to walk to class. The times are simulated.

  {{ table(m=minutes, labels=["Minutes"], across=true) }}

  {{ dot_plot(minutes, x_label="Walking time (minutes)") }}

parts:
  average:
    ask: Find the mean.
    answer: sum(minutes) / n
    decimals: 2
    unit: minutes
    solution: $\bar{x} = {{ sum(minutes) }}/{{ n }} = {{ average }}$
  middle:
    kind: integer
    ask: Find the median.
    answer: median(minutes)
    unit: minutes
    mistakes:
      - answer: minutes[(n - 1) / 2]
        say: Put the times in order before you take the middle one.
    solution: With {{ n }} times in order, the median is in position {{ (n + 1) / 2 }}. It is {{ middle }} minutes.
  s:
    ask: Find the sample standard deviation.
    hint: Subtract the mean from each time, square the results, and add them. Divide by $n - 1$, and take the square root.
    answer: sd(minutes)
    decimals: 2
    unit: minutes
    solution: |
      The sum of the squared deviations from the mean is {{ round(var(minutes) * (n - 1), 3) }}, so
      $s = \sqrt{ {{ round(var(minutes) * (n - 1), 3) }}/{{ n - 1 }} } = {{ s }}$.
  z:
    ask: How many standard deviations above the mean is the longest time?
    answer: (max(minutes) - average) / s
    decimals: 2
    solution: $z = ({{ max(minutes) }} - {{ average }})/{{ s }} = {{ z }}$
  wrong_mean:
    ask: >
      By mistake, the tutor types {{ typo }} instead of {{ max(minutes) }} for one student. Find the mean of the data with
      this mistake.
    answer: average + (typo - max(minutes)) / n
    decimals: 2
    unit: minutes
    mistakes:
      - answer: (sum(minutes) + typo) / (n + 1)
        say: The wrong number replaces a time. There are still {{ n }} times.
    solution: $({{ sum(minutes) }} - {{ max(minutes) }} + {{ typo }})/{{ n }} = {{ wrong_mean }}$
  effect:
    kind: select-all
    ask: Which of these {{ "stay the same after" if resistant else "are changed by" }} the typing mistake?
    options:
      mean:
        text: The mean
        when: not resistant
        say: The mean uses the size of every value.
      median:
        text: The median
        when: resistant
        say: The largest value is still the largest, so the middle value does not move.
      sd:
        text: The standard deviation
        when: not resistant
        say: One very large deviation makes the standard deviation much larger.
      range:
        text: The range
        when: not resistant
        say: The range is the maximum minus the minimum.
      minimum:
        text: The minimum
        when: resistant
        say: Only the largest value was typed wrongly.
    solution: |
      The mean, the standard deviation and the range all grow. The minimum stays the same, and the median stays at
      {{ middle }}. So the median describes a typical value better than the mean when there is an extreme outlier.
