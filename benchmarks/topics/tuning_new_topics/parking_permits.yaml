title: Codes on parking permits
values:
  letters: integer(6, 14)
  places: integer(2, 3)
  numerals: integer(3, 4)
  lots: integer(9, 16)
  patrolled: integer(3, 5)
text: |
  The code on a parking permit has {{ places }} letters followed by {{ numerals }} digits. The letters come from a list of
  {{ letters }} letters, and each digit may be any of the ten.
parts:
  codes:
    kind: integer
    ask: How many codes are possible if letters and digits may be repeated?
    answer: letters^places * 10^numerals
  distinct:
    kind: integer
    ask: How many codes have no repeated letter and no repeated digit?
    answer: permutations(letters, places) * permutations(10, numerals)
  no_repeat:
    ask: A code is chosen at random from all the possible codes. Find the probability that nothing in it is repeated.
    answer: distinct / codes
    decimals: 4
  some_repeat:
    ask: Find the probability that it has at least one repeated letter or digit.
    answer: 1 - no_repeat
    decimals: 4
  selections:
    kind: integer
    ask: The campus has {{ lots }} parking lots, and each day an officer checks {{ patrolled }} of them. How many different sets of lots can she check?
    answer: choose(lots, patrolled)
  both:
    ask: She picks the lots at random. Find the probability that both the stadium lot and the library lot are checked today.
    answer: choose(lots - 2, patrolled - 2) / selections
    decimals: 3
