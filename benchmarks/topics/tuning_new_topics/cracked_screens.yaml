title: Cracked screens
values:
  phones: integer(16, 34)
  cracked: integer(4, 8)
  opened: integer(4, 6)
  shelf: integer(3, 4)
text: |
  A carton holds {{ phones }} phones, of which {{ cracked }} have a cracked screen. An inspector takes a random sample
  of {{ opened }} phones from the carton, without replacement.
parts:
  samples:
    kind: integer
    ask: How many different samples are possible?
    answer: choose(phones, opened)
  clean:
    kind: integer
    ask: How many of those samples have no cracked screen?
    answer: choose(phones - cracked, opened)
  caught:
    ask: What is the probability that the inspector finds at least one cracked screen?
    answer: 1 - clean / samples
    decimals: 3
  two:
    ask: What is the probability that the sample has exactly two cracked screens?
    answer: choose(cracked, 2) * choose(phones - cracked, opened - 2) / samples
    decimals: 3
  displays:
    kind: integer
    ask: >-
      The cracked phones are all sent back. A store then puts {{ shelf }} of the others in a row in its window. How many
      different arrangements are possible?
    answer: permutations(phones - cracked, shelf)
