title: A field
values:
  w: round(uniform(12, 80), 1)
  h: round(uniform(11, 90), 1)
text: A field is {{ w }} by {{ h }} metres.
parts:
  area: {ask: Find its area., answer: w * h, decimals: 2, points: 2}
  rim: {ask: Find its perimeter., answer: 2 * (w + h), decimals: 1}
  long:
    ask: Which side is longer?
    kind: choice
    options: {first: {text: The first, when: w > h}, second: {text: The second, when: w <= h}}
  why: {ask: Why does area grow faster?, kind: text, rubric: Mentions the product., points: 2}
