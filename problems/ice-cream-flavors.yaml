title: Ice cream flavors at a new shop
topics: [chi-square, goodness-of-fit]

values:
  flavors: '["Vanilla", "Chocolate", "Strawberry", "Mango"]'
  percents: '[[40, 30, 20, 10], [35, 30, 20, 15], [30, 35, 15, 20], [40, 25, 20, 15], [30, 40, 18, 12]][integer(0, 4)]'
  n: integer(140, 320)
  sold: multinomial(n, percents * exp(normal(0, 0.17, size=4)))
  terms: (sold - n * percents / 100)^2 / (n * percents / 100)

require:
  - 1.5 < statistic < 17
  - abs(p - 0.05) > 0.012
  - sort(terms)[3] > 1.25 * sort(terms)[2]

text: |
  An ice cream company knows what percentage of its customers choose each of its four flavors. It opens a shop in a new
  town, and records the choices of {{ n }} customers there, chosen at random. Each chooses one flavor. The data are simulated.

  {{ table(a=flavors, b=percents, c=sold, labels=["Flavor", "Usual percentage", "Customers at the new shop"]) }}

  The null hypothesis is that the usual percentages also hold at the new shop.

parts:
  expected:
    kind: table
    ask: Find the expected counts if $H_0$ is true. Do not round to whole numbers.
    decimals: 2
    points: 2
    table: |
      | Flavor         | Vanilla   | Chocolate   | Strawberry   | Mango   |
      |----------------|-----------|-------------|--------------|---------|
      | Expected count | [vanilla] | [chocolate] | [strawberry] | [mango] |
    boxes:
      vanilla:
        answer: n * percents[0] / 100
        mistakes:
          - {answer: n / 4, say: The null hypothesis does not say that the flavors are equally popular.}
      chocolate: n * percents[1] / 100
      strawberry: n * percents[2] / 100
      mango: n * percents[3] / 100
    solution: |
      Multiply the sample size by each proportion. For vanilla, ${{ n }} \cdot {{ percents[0] / 100 }} = {{ vanilla }}$. The
      others are {{ chocolate }}, {{ strawberry }} and {{ mango }}. All are at least 5, so we can use the chi-square test.
  statistic:
    ask: Find the chi-square statistic.
    answer: chisq_statistic(sold, [vanilla, chocolate, strawberry, mango])
    decimals: 2
    points: 2
    solution: |
      Add $(O - E)^2/E$ over the four flavors, where $O$ is the observed count and $E$ is the expected count:
      $$\frac{({{ sold[0] }} - {{ vanilla }})^2}{ {{ vanilla }} } + \frac{({{ sold[1] }} - {{ chocolate }})^2}{ {{ chocolate }} } + \frac{({{ sold[2] }} - {{ strawberry }})^2}{ {{ strawberry }} } + \frac{({{ sold[3] }} - {{ mango }})^2}{ {{ mango }} } = {{ statistic }}$$
  p:
    kind: p-value
    ask: Find the $p$-value.
    hint: The degrees of freedom depend on the number of categories, not on the number of customers.
    answer: chisq_p_value(statistic, 3)
    digits: 2
    mistakes:
      - answer: chisq_p_value(statistic, 4)
        say: The degrees of freedom are the number of categories minus 1.
    solution: |
      There are $4 - 1 = 3$ degrees of freedom. The area above the statistic is {{ p }}.

      {{ density_curve("chisq", df=3, above=round(statistic, 2)) }}
  largest:
    kind: word
    ask: Which flavor adds the most to the chi-square statistic?
    accept:
      - {words: [vanilla, vanilla flavor, vanilla ice cream], when: argmax(terms) == 0, say: Compare the four values of $(O - E)^2/E$.}
      - {words: [chocolate, chocolate flavor, chocolate ice cream], when: argmax(terms) == 1, say: Compare the four values of $(O - E)^2/E$.}
      - {words: [strawberry, strawberry flavor, strawberry ice cream], when: argmax(terms) == 2, say: Compare the four values of $(O - E)^2/E$.}
      - {words: [mango, mango flavor, mango ice cream], when: argmax(terms) == 3, say: Compare the four values of $(O - E)^2/E$.}
    solution: |
      The four terms are {{ round(terms, 2) }}. The largest is for {{ largest }}, which
      {{ "more" if (sold - n * percents / 100)[argmax(terms)] > 0 else "fewer" }} customers chose than expected.
  decision:
    kind: choice
    ask: What does the test conclude at the 5% level?
    options:
      reject:
        text: Reject $H_0$. There is evidence that at least one percentage is different at the new shop.
        when: p < 0.05
        say: That answer needs a $p$-value below 0.05.
      unclear:
        text: Fail to reject $H_0$. The data are consistent with the usual percentages.
        when: p >= 0.05
        say: The $p$-value is below 0.05.
      every:
        text: Reject $H_0$. There is evidence that each of the four percentages is different at the new shop.
        say: Even a large statistic says only that the percentages are not all the usual ones.
    solution: |
      The $p$-value, {{ p }}, is {{ "below" if p < 0.05 else "above" }} 0.05, so we
      {{ "reject" if p < 0.05 else "fail to reject" }} $H_0$.
      {{ "The differences are larger than chance usually gives." if p < 0.05 else "This does not prove that the usual percentages hold." }}
