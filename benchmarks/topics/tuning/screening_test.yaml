title: A screening test
values:
  prevalence: round(uniform(0.03, 0.18), 3)
  sensitivity: round(uniform(0.8, 0.97), 2)
  specificity: round(uniform(0.78, 0.95), 2)
  k: integer(3, 8)
require:
  - abs(ill - 0.45) > 0.01
text: |
  At a clinic, the proportion of patients with a condition is {{ prevalence }}. A test is positive for a patient who has
  it with probability {{ sensitivity }}, and negative for one who does not with probability {{ specificity }}.
parts:
  both:
    ask: Find the probability that a patient has the condition and tests positive.
    answer: prevalence * sensitivity
    decimals: 4
  positive:
    ask: Find the probability that a patient tests positive.
    answer: both + (1 - prevalence) * (1 - specificity)
    decimals: 4
  ill:
    ask: A patient tests positive. Find the probability that she has the condition.
    answer: both / positive
    digits: 3
  well:
    ask: Another tests negative. Find the probability that he does not have it.
    answer: (1 - prevalence) * specificity / (1 - positive)
    decimals: 3
  some:
    ask: Find the probability of at least one positive among {{ k }} independent patients.
    answer: 1 - (1 - positive)^k
    decimals: 3
  verdict:
    kind: choice
    ask: The clinic treats at once if a positive test makes the condition more than 45% likely. What does it do?
    options:
      above: {text: It treats at once, when: ill > 0.45}
      below: {text: It tests again, when: ill <= 0.45}
