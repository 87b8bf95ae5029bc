title: Stars for a hotel
topics: [descriptives, graphs, center-and-spread, change-of-units]

values:
  liked: pick(true, false)
  rising: '[integer(4, 8), integer(9, 13), integer(14, 20), integer(23, 31), integer(33, 43)]'
  guests: rising if liked else reverse(rising)
  stars: '[1, 2, 3, 4, 5]'
  n: sum(guests)
  cutoff: pick(3, 4)
  s: round(sd(repeat(stars, guests)), 2)
  scale: pick(10, 15, 20)
  shift: pick(-5, -10) if scale == 20 else pick(10, 15, 20, 25)

require:
  - median(repeat(stars, guests)) == (4 if liked else 2)
  - average < 3.9 if liked else average > 2.1

text: |
  The bar chart shows how {{ n }} guests rated a hotel, from 1 star to 5 stars. Treat the number of stars as a numerical
  variable. The ratings are simulated.

  {{ bar_chart(guests, ["1", "2", "3", "4", "5"], values=true, x_label="Stars", y_label="Guests") }}

parts:
  share:
    ask: What percentage of the guests gave at least {{ cutoff }} stars?
    answer: 100 * sum(guests[stars >= cutoff]) / n
    decimals: 1
    unit: percent
    mistakes:
      - answer: 100 * sum(guests[stars > cutoff]) / n
        say: The words "at least {{ cutoff }}" include {{ cutoff }} itself.
    solution: $100 \cdot {{ sum(guests[stars >= cutoff]) }}/{{ n }} = {{ share }}$
  average:
    ask: Find the mean rating.
    hint: Multiply each number of stars by the number of guests who gave it.
    answer: sum(stars * guests) / n
    decimals: 2
    unit: stars
    mistakes:
      - answer: n / 5
        say: That is the mean height of the bars. The data are the ratings.
      - answer: sum(stars * guests) / 5
        say: Divide by the number of guests, not by the number of bars.
    solution: |
      $(1 \cdot {{ guests[0] }} + 2 \cdot {{ guests[1] }} + 3 \cdot {{ guests[2] }} + 4 \cdot {{ guests[3] }} +
      5 \cdot {{ guests[4] }})/{{ n }} = {{ average }}$
  shape:
    kind: word
    ask: Is the distribution skewed to the *left* or to the *right*?
    accept:
      - words: [left, to the left, left-skewed, skewed left, skewed to the left, negative, negative skew,
                negatively skewed]
        when: liked
        say: The direction of the skew is the side of the long tail, not the side of the peak.
      - words: [right, to the right, right-skewed, skewed right, skewed to the right, positive, positive skew,
                positively skewed]
        when: not liked
        say: The direction of the skew is the side of the long tail, not the side of the peak.
    solution: The long tail is on the {{ shape }}, so the distribution is skewed to the {{ shape }}.
  scores:
    kind: table
    ask: >
      The ratings have a standard deviation of {{ s }} stars. A travel website turns each rating $x$ into a score,
      ${{ scale }}x + {{ shift }}$. Find the mean and the standard deviation of the scores.
    decimals: 1
    table: |
      |        | Mean         | Standard deviation |
      |--------|--------------|--------------------|
      | Scores | [score_mean] | [score_sd]         |
    boxes:
      score_mean:
        answer: scale * average + shift
        solution: ${{ scale }} \cdot {{ average }} + {{ shift }} = {{ score_mean }}$
      score_sd:
        answer: scale * s
        mistakes:
          - answer: scale * s + shift
            say: Adding the same number to every value does not change the spread.
        solution: ${{ scale }} \cdot {{ s }} = {{ score_sd }}$
    solution: Multiplying changes both the center and the spread. Adding a constant changes only the center.
  advert:
    kind: choice
    ask: Find the median rating, and compare it with the mean. Which statement is true?
    options:
      mean_lower:
        text: The mean is below the median, because a few low ratings pull it down.
        when: liked
        say: The long tail is on the side of the high ratings.
      mean_higher:
        text: The mean is above the median, because a few high ratings pull it up.
        when: not liked
        say: The long tail is on the side of the low ratings.
      three:
        text: The median is 3 stars, because 3 is in the middle of the scale from 1 to 5.
        say: The median is the rating of the middle guest, not the middle of the scale.
    solution: |
      Count the guests from the left until you pass half of {{ n }}. The median is {{ 4 if liked else 2 }} stars. The
      mean, {{ average }}, is pulled toward the long tail.
