"""Total probability, the addition rule, Bayes's rule and "at least one"."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    a, b = g.share_a / 100, g.share_b / 100
    bad_a, bad_b, bad_c = np.array([g.bad_a, g.bad_b, g.bad_c]) / c.either(100, misplaced_point=10)
    cedar = c.step(1 - a - b)
    both = c.answer("both", cedar * bad_c, conditional_for_joint=bad_c, added_for_multiplied=cedar + bad_c)
    from_a, from_b = c.step(a * bad_a), c.step(b * bad_b)
    flawed = c.answer(
        "flawed", from_a + from_b + both, unweighted=(bad_a + bad_b + bad_c) / 3, branch_missing=from_a + from_b
    )
    c.answer("either", cedar + flawed - c.either(both, overlap_counted_twice=0, assumed_independent=cedar * flawed))
    c.answer("birch", from_b / flawed, joint_for_conditional=from_b, reversed_condition=bad_b)
    sound_a, sound = c.step(a * (1 - bad_a)), c.step(1 - flawed)
    c.answer("alder", sound_a / sound, joint_for_conditional=sound_a, reversed_condition=1 - bad_a)
    none = c.step(sound**g.box)
    c.answer("some", 1 - none, no_complement=none, exactly_one=g.box * flawed * sound ** (g.box - 1))
