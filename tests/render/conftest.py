import pytest

from tests.support import hwgen, write

EVERY_KIND = """
title: Every kind
values:
  x: round(uniform(1, 9, size=12), 1)
  y: round(normal(20 + 2 * x, 2), 1)
  model: fit("y ~ x", frame(x=x, y=y))
text: |
  A $\\hat{y} = \\frac{a}{\\sqrt{b}}$ story, with a wide table.

  {{ table(x=x, y=y, across=true, labels=["$x$", "y"]) }}

  {{ side_by_side(scatter(x, y, line=model, bands="both"), histogram(y)) }}
parts:
  mean: {ask: Find the mean., answer: mean(y), decimals: 5, solution: The secret working.}
  p: {ask: Find p., kind: p-value, answer: 'p_value(model)["x"]'}
  interval: {ask: Find the interval., kind: interval, answer: 'confint(model, "x")', unit: cm}
  all: {ask: Which?, kind: select-all, options: {a: {text: 'One $x$', when: true}, b: Two, c: {text: Six, when: true}}}
  why: {ask: Why?, kind: text, rubric: The secret rubric.}
"""


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    """whw10 and a set with every other kind of part, for Zoë (1), Ivan in large print (2) and a third student."""
    root = tmp_path_factory.mktemp("pages")
    write(root / "course.yaml", "title: Stats\nseed: pages\npaper: A4\nlarge_print: [2]\n")
    write(root / "roster.csv", "id,name,email\n1,Zoë Ñandúez,z@x.edu\n2,Иван Петров,i@x.edu\n3,Al Bo,a@x.edu\n")
    write(root / "problems/every-kind.yaml", EVERY_KIND)
    write(root / "sets/kinds.yaml", "problems: [every-kind]")
    for name in ("whw10", "kinds"):
        hwgen(root, "build", name, "--roster", "roster.csv")
    return root
