title: A positive screening test
topics: [probability, conditional-probability, bayes]

values:
  rate: pick(integer(1, 4), integer(8, 16)) / 100
  sensitivity: integer(85, 98) / 100
  specificity: integer(88, 97) / 100

require:
  - abs(sick - 0.5) > 0.03
  - sensitivity != specificity
  - sensitivity - sick > 0.08

text: |
  A clinic screens adults for a disease that {{ 100 * rate }}% of them have. The test is positive for
  {{ 100 * sensitivity }}% of the people who have the disease. It is negative for {{ 100 * specificity }}% of the people
  who do not have it. One adult is chosen at random and tested. The figures are invented.

  {{ probability_tree(["Disease", "No disease"], [rate, 1 - rate], ["Positive", "Negative"],
                      [[sensitivity, 1 - sensitivity], [1 - specificity, specificity]], joint=true,
                      hide=["Disease.Positive.joint", "No disease.Positive.joint"]) }}

parts:
  paths:
    kind: table
    ask: Find the two probabilities that are missing from the tree.
    hint: Multiply the probabilities along a path.
    decimals: 4
    table: |
      | Blank | Event                   | Probability      |
      |-------|-------------------------|------------------|
      | A     | Disease and positive    | [true_positive]  |
      | B     | No disease and positive | [false_positive] |
    boxes:
      true_positive:
        answer: rate * sensitivity
        solution: ${{ rate }} \cdot {{ sensitivity }} = {{ true_positive }}$
      false_positive:
        answer: (1 - rate) * (1 - specificity)
        mistakes:
          - answer: 1 - specificity
            say: That is the probability of a positive test given no disease. Multiply it by $P(\text{no disease})$.
        solution: ${{ 1 - rate }} \cdot {{ 1 - specificity }} = {{ false_positive }}$
    solution: |
      Multiply the probabilities along each path. For example,
      $P(\text{disease and positive}) = P(\text{disease}) \cdot P(\text{positive} \mid \text{disease})$.
  positive:
    ask: Find the probability that the test is positive.
    answer: true_positive + false_positive
    decimals: 4
    solution: Two paths end in a positive test, so add them. ${{ true_positive }} + {{ false_positive }} = {{ positive }}$
  sick:
    ask: The test is positive. Find the probability that the person has the disease.
    answer: true_positive / positive
    decimals: 3
    mistakes:
      - answer: sensitivity
        say: That is $P(\text{positive} \mid \text{disease})$. The question asks for $P(\text{disease} \mid \text{positive})$.
      - answer: true_positive / false_positive
        say: Divide by the probability of all positive tests, both true and false.
    solution: $P(\text{disease} \mid \text{positive}) = {{ true_positive }}/{{ positive }} = {{ sick }}$
  missed:
    ask: Another person's test is negative. Find the probability that this person has the disease.
    answer: rate * (1 - sensitivity) / (1 - positive)
    digits: 3
    mistakes:
      - answer: 1 - sensitivity
        say: That is $P(\text{negative} \mid \text{disease})$. The condition here is the negative test.
      - answer: 1 - sick
        say: That is the probability of no disease after a positive test.
    solution: ${{ rate }} \cdot {{ 1 - sensitivity }}/(1 - {{ positive }}) = {{ missed }}$
  meaning:
    kind: choice
    ask: What should the clinic tell the people whose tests are positive?
    options:
      most_well:
        text: Most of them do not have the disease, although their risk is higher than it was before the test.
        when: sick < 0.5
        say: The probability of disease after a positive test is above 0.5.
      most_sick:
        text: Most of them have the disease, although some of the positive results are false.
        when: sick >= 0.5
        say: The probability of disease after a positive test is below 0.5.
      sensitivity:
        text: About {{ 100 * sensitivity }}% of them have the disease, because that is how often the test finds it in people who have it.
        say: That reverses the condition. The answer also depends on how common the disease is.
    solution: |
      A positive test raises the probability from {{ rate }} to {{ sick }}.
      {{ "Healthy people are so much more common that they give most of the positive tests." if sick < 0.5 else "True positives are more common than false positives in this group." }}
