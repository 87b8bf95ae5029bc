title: A club committee
values:
  juniors: integer(7, 16)
  seniors: integer(5, 13)
  size: integer(4, 6)
  wanted: integer(2, size - 1)
text: |
  A club is made up of {{ juniors }} juniors and {{ seniors }} seniors. It picks a committee of {{ size }} members at random.
parts:
  total:
    kind: integer
    ask: How many different committees are possible?
    answer: choose(juniors + seniors, size)
  ways:
    kind: integer
    ask: How many of them have exactly {{ wanted }} juniors?
    answer: choose(juniors, wanted) * choose(seniors, size - wanted)
  chance:
    ask: Find the probability that the committee has exactly that many juniors.
    answer: ways / total
    decimals: 4
  some:
    ask: Find the probability that the committee has at least one senior.
    answer: 1 - choose(juniors, size) / total
    decimals: 4
  officers:
    kind: integer
    ask: In how many ways can the club choose a president, a secretary and a treasurer, who must be different people?
    answer: permutations(juniors + seniors, 3)
