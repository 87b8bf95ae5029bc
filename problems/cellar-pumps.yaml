title: Pumps in a cellar
topics: [probability, independence, complement]

values:
  p1: integer(78, 93) / 100
  p2: integer(60, 76) / 100
  p: integer(55, 75) / 100
  k: integer(3, 4)
  target: pick(0.95, 0.98, 0.99)
  shared: pick(true, false)

require:
  - abs(spare - target) > 0.002

text: |
  A museum has two old pumps that keep its cellar (a room under the ground) dry. In a storm, the first pump starts with probability {{ p1 }}, and
  the second starts with probability {{ p2 }}. Assume that the pumps start or fail independently.

parts:
  both:
    ask: Find the probability that both pumps start.
    answer: p1 * p2
    decimals: 4
    solution: ${{ p1 }} \cdot {{ p2 }} = {{ both }}$
  some:
    ask: Find the probability that at least one pump starts.
    hint: First find the probability that both pumps fail.
    answer: 1 - (1 - p1) * (1 - p2)
    decimals: 4
    mistakes:
      - answer: p1 + p2
        say: A probability cannot be above 1. Adding counts twice the case in which both pumps start.
      - answer: 1 - both
        say: That is the probability that at least one pump fails.
    solution: $1 - (1 - {{ p1 }})(1 - {{ p2 }}) = {{ some }}$
  one:
    ask: Find the probability that exactly one pump starts.
    answer: some - both
    decimals: 4
    mistakes:
      - answer: p1 * (1 - p2)
        say: That is the first pump alone. The second pump may also be the one that starts.
    solution: Remove the case of two pumps from "at least one". This leaves ${{ some }} - {{ both }} = {{ one }}$.
  spare:
    ask: >
      The museum could replace its pumps with {{ k }} small ones. Each starts with probability {{ p }}, independently of
      the others. Find the probability that at least one of them starts.
    answer: 1 - (1 - p)^k
    decimals: 4
    mistakes:
      - answer: 1 - p^k
        say: That is the probability that at least one pump fails.
      - answer: p^k
        say: That is the probability that all the pumps start.
    solution: $1 - (1 - {{ p }})^{ {{ k }} } = {{ spare }}$
  advice:
    kind: choice
    ask: >
      The museum wants a probability of at least {{ target }} that one or more pumps start. An engineer checks the
      assumption of independence. She finds that
      {{ "all the small pumps would use one power line, and most failures to start come from that line" if shared else "each small pump would have its own battery, and that no single cause could stop two pumps" }}.
      What should the museum conclude about the small pumps?
    options:
      enough:
        text: Independence is reasonable, and the small pumps meet the target.
        when: not shared and spare >= target
        say: That needs separate causes of failure, and a probability of at least {{ target }}.
      short:
        text: Independence is reasonable, but the small pumps miss the target.
        when: not shared and spare < target
        say: That needs separate causes of failure, and a probability below {{ target }}.
      lower:
        text: The pumps are dependent, so the probability that one or more start is lower than calculated.
        when: shared
        say: The engineer found no cause of failure that the pumps share.
      higher:
        text: The pumps are dependent, so the probability that one or more start is higher than calculated.
        say: Pumps that tend to fail together give less protection than independent pumps.
    solution: |
      {{ "One fault in the line stops every pump, so all of them fail together more often than independent pumps would. The calculated probability is too high." if shared else "The pumps have separate causes of failure, so the multiplication rule applies." }}
      The calculation gave {{ spare }}, and the target is {{ target }}.
