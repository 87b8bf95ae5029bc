title: Watching a meteor shower
values:
  hourly: 3 * integer(3, 8)
  minutes: pick(10, 12, 20)
  k: integer(3, 6)
  spells: integer(3, 5)
  pause: integer(3, 7)
require:
  - 1.7 < lam < 5.5
  - 0.15 < many < 0.75
text: |
  During a shower, meteors appear as a Poisson process at an average of {{ hourly }} an hour. An observer watches in
  spells that each last {{ minutes }} minutes.
parts:
  lam:
    ask: Find the expected number of meteors in one spell.
    answer: hourly * minutes / 60
    decimals: 1
  two:
    ask: Find the probability of exactly two meteors in a spell.
    answer: exp(-lam) * lam^2 / 2
    decimals: 4
  many:
    ask: A spell is called good if its count is at least {{ k }}. Find the probability that a spell is good.
    answer: poisson_at_least(k, lam)
    decimals: 4
  some_good:
    ask: She watches for {{ spells }} separate spells. Find the probability that at least one is good.
    answer: 1 - (1 - many)^spells
    decimals: 3
  missed:
    ask: She goes indoors for {{ pause }} minutes. Find the probability that no meteor appears in that time.
    answer: poisson_pmf(0, hourly * pause / 60)
    decimals: 4
