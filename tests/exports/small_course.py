"""A small built course with a plot, maths, a data file and a written answer."""

from tests.support import hwgen, write

SEED = "5eed5eed0123456789abcdef5eed5eed"

PROBLEM = r"""
title: Beans
values:
  x: sort(round(uniform(10, 90, size=8), 1))
  y: round(normal(2 * x, 9), 1)
files:
  beans.csv: frame(x=x, y=y)
text: |
  Find $\bar{x}$ from the data, and see [the notes](https://example.edu/notes).

  {{ table(x=x) }}

  {{ scatter(x, y, alt="Height against age") }}
parts:
  centre:
    ask: Find the mean.
    answer: mean(x)
    decimals: 2
    solution: Add them up, and divide by eight.
  triple:
    ask: Triple it.
    answer: 3 * centre
    decimals: 2
    points: 2
  why:
    kind: text
    ask: Why a mean?
    rubric: Mentions balance.
"""

ROSTER = """
id,name,email,section
00410155,Zoë Émery,Zoe.Emery@example.edu,Lab 10
00410156,Quentin Abara,qabara@example.edu,Lab 10
410157,Wilhelmina Zabel,wzabel@example.edu,Lab 2
0077001,Ignatius Fox,twins@example.edu,Lab 10
77001,<b>Bobby</b> (1 0 R) Tables,twins@example.edu,
"""


def build(folder, settings=""):
    write(folder / "course.yaml", f"seed: {SEED}\ntime_zone: America/Los_Angeles\n{settings}")
    write(folder / "problems" / "beans.yaml", PROBLEM)
    write(folder / "sets" / "hw.yaml", "title: Homework 1\nproblems: [beans]\n")
    hwgen(folder, "build", "hw", "--roster", write(folder / "roster.csv", ROSTER), "--format", "html")
    return folder
