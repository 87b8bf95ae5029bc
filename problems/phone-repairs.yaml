title: The cost of a phone repair
topics: [descriptives, quartiles, outliers]

values:
  usual: sample(seq(95, 165), 11)
  largest: pick(integer(166, 180), integer(240, 320))
  bills: sort(concat(usual, largest))
  rival: round(median(bills) + pick(-30, 40) + pick(0.4, 2) * iqr(bills) * uniform(-1, 1, size=40))

require:
  - min(rival) > 15
  - iqr(bills, rule="halves") > 20
  - abs(largest - fence) > 6
  - abs(median(rival) - median(bills)) > 20
  - iqr(rival) < 0.5 * spread or iqr(rival) > 1.45 * spread

text: |
  These are the last 12 bills, in dollars, at a shop that repairs phones. They are in order, and they are simulated.

  {{ table(b=bills, labels=["Bill"], across=true) }}

  In this problem, $Q_1$ is the median of the lower half of the data, and $Q_3$ is the median of the upper half.

parts:
  quartiles:
    kind: table
    ask: Complete the five-number summary, in dollars.
    decimals: 1
    table: |
      | Shop       | Minimum        | $Q_1$ | Median   | $Q_3$ | Maximum       |
      |------------|----------------|-------|----------|-------|---------------|
      | First shop | {{ bills[0] }} | [q1]  | [middle] | [q3]  | {{ largest }} |
    boxes:
      q1:
        answer: quantile(bills, 0.25, rule="halves")
        solution: $({{ bills[2] }} + {{ bills[3] }})/2 = {{ q1 }}$
      middle:
        answer: median(bills)
        solution: $({{ bills[5] }} + {{ bills[6] }})/2 = {{ middle }}$
      q3:
        answer: quantile(bills, 0.75, rule="halves")
        solution: $({{ bills[8] }} + {{ bills[9] }})/2 = {{ q3 }}$
    solution: The median is halfway between the 6th and 7th bills. Each half has six bills.
  spread:
    ask: Find the interquartile range (IQR).
    answer: q3 - q1
    decimals: 1
    unit: dollars
    mistakes:
      - answer: largest - bills[0]
        say: That is the range. The IQR is $Q_3 - Q_1$.
    solution: ${{ q3 }} - {{ q1 }} = {{ spread }}$
  fence:
    ask: By the 1.5 IQR rule, a bill is a high outlier if it is above a certain limit. Find that limit.
    answer: q3 + 1.5 * spread
    decimals: 2
    unit: dollars
    mistakes:
      - answer: middle + 1.5 * spread
        say: Measure from the third quartile, not from the median.
    solution: ${{ q3 }} + 1.5 \cdot {{ spread }} = {{ fence }}$
  outlier:
    kind: choice
    ask: What does the rule say about the largest bill?
    options:
      flagged:
        text: It is an outlier, so the shop should check that it is correct.
        when: largest > fence
        say: The largest bill is below the limit.
      ordinary:
        text: It is not an outlier, although it is the largest of the bills.
        when: largest <= fence
        say: The largest bill is above the limit.
      delete:
        text: It is an outlier, so it is a mistake and must be removed from the data.
        say: An outlier may be a correct value. The rule alone is never a reason to remove it.
    solution: |
      The largest bill, {{ largest }} dollars, is {{ "above" if largest > fence else "below" }} the limit of
      {{ fence }}, so it is {{ "an" if largest > fence else "not an" }} outlier.
  compare:
    kind: choice
    ask: |
      This box plot shows 40 bills from a second shop.

      {{ box_plot(rival, repeat("Second shop", 40), x_label="", y_label="Bill (dollars)") }}

      How do they compare with the bills of the first shop?
    options:
      higher_wider:
        text: A typical bill is higher, and the middle half is more spread out.
        when: median(rival) > middle and iqr(rival) > spread
        say: &read Compare the line in the box with your median, and the length of the box with your IQR.
      higher_narrower:
        text: A typical bill is higher, and the middle half is less spread out.
        when: median(rival) > middle and iqr(rival) <= spread
        say: *read
      lower_wider:
        text: A typical bill is lower, and the middle half is more spread out.
        when: median(rival) <= middle and iqr(rival) > spread
        say: *read
      lower_narrower:
        text: A typical bill is lower, and the middle half is less spread out.
        when: median(rival) <= middle and iqr(rival) <= spread
        say: *read
    solution: |
      The line inside the box is the median, about {{ round(median(rival)) }}, against {{ middle }} at the first shop.
      The length of the box is the IQR, about {{ round(iqr(rival)) }}, against {{ spread }}.
