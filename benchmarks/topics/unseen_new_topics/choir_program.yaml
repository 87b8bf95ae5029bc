title: A program for the choir
values:
  hymns: integer(5, 9)
  folk: integer(6, 11)
  k: integer(4, 5)
require:
  - hymns != folk
text: |
  A choir knows {{ hymns }} hymns and {{ folk }} folk songs. At a festival it will sing {{ k }} different pieces.
parts:
  programs:
    kind: integer
    ask: A program lists the pieces in the order in which they are sung. How many programs are possible?
    answer: permutations(hymns + folk, k)
  sets:
    kind: integer
    ask: How many sets of pieces are possible, if the order does not matter?
    answer: programs / factorial(k)
  two_hymns:
    kind: integer
    ask: How many of those sets contain exactly two hymns?
    answer: choose(hymns, 2) * choose(folk, k - 2)
  p_two:
    ask: The director draws the pieces at random. Find the probability that exactly two are hymns.
    answer: two_hymns / sets
    decimals: 4
  p_some:
    ask: Find the probability that at least one is a hymn.
    answer: 1 - choose(folk, k) / sets
    decimals: 4
