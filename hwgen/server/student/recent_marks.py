"""The marks of recent checks. A student's next try soon follows their last, and would otherwise mark them all again."""

import threading
from collections import OrderedDict

from hwgen.marking.mark import Mark
from hwgen.reading.sheet import Sheet
from hwgen.render.view import PaperView, ProblemView
from hwgen.runs.served.tries import problem_marks
from hwgen.spec.policy import Credit

_MOST = 8000
"""Checks: some minutes of a very large class's busiest hour, in about 50 MB."""
_marks: OrderedDict[object, dict[str, Mark]] = OrderedDict()
_lock = threading.Lock()


def recent_marks(view: PaperView, problem: ProblemView, sheet: Sheet, credit: Credit) -> dict[str, Mark]:
    """Do as `problem_marks` does, unless it was lately done for the same problem, keys, answers and credit."""
    variant = problem.parts[0].item.variant
    keys = hash(tuple(variant.keys.values()))
    asked = (view.code, problem.number, variant.problem, keys, tuple(sheet.answers.items()), credit)
    with _lock:
        known = _marks.pop(asked, None)
    marks = known or problem_marks(view, problem, sheet, credit)
    with _lock:
        _marks[asked] = marks
        if len(_marks) > _MOST:
            _marks.popitem(last=False)
    return marks
