"""The known mistakes that the class made, each once, in whichever parts it showed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from hwgen.intake.roster.student import Student
from hwgen.runs.grading.result import PartResult, Result
from hwgen.runs.report.scores import has_score

_Made = list[tuple[Student, PartResult]]


@dataclass(frozen=True)
class Misconception:
    name: str
    say: str
    """What most of its students were told; empty if the problem gives no remark."""
    labels: tuple[str, ...]
    problem_titles: tuple[str, ...]
    students: tuple[tuple[Student, str], ...]
    """Each once, with the label of the first part where they made it."""


def commonest_first(titles: dict[str, str], results: Sequence[Result]) -> tuple[Misconception, ...]:
    """List the misconceptions. `titles` gives each problem's title.

    A name such as "mistake 1" means something else in each part, so parts share a row only if the remark agrees too.
    """
    by_part: dict[tuple[str, str, str], _Made] = defaultdict(list)
    for result in filter(has_score, results):
        for line in result.lines.values():
            if not (line.decided and line.points == line.out_of):
                for name in line.mistakes:
                    by_part[name, line.problem, line.part].append((result.student, line))
    joined: dict[tuple[str, ...], _Made] = defaultdict(list)
    for (name, problem, part), made in by_part.items():
        say = _usual_remark(made)
        joined[(name, say) if say else (name, say, problem, part)] += made
    found = [_misconception(name, say, made, titles) for (name, say, *_), made in joined.items()]
    return tuple(sorted(found, key=lambda each: -len(each.students)))


def _usual_remark(made: _Made) -> str:
    """Give the commonest remark, from answers that show no other mistake if there are any."""
    lines = [line for _, line in made if len(line.mistakes) == 1] or [line for _, line in made]
    remarks = Counter(line.message for line in lines if line.message)
    return max(remarks, key=remarks.__getitem__, default="")


def _misconception(name: str, say: str, made: _Made, titles: dict[str, str]) -> Misconception:
    firsts: dict[str, tuple[Student, str]] = {}
    for student, line in made:
        firsts.setdefault(student.id, (student, line.label))
    labels = tuple(sorted({line.label for _, line in made}))
    problem_titles = tuple(dict.fromkeys(titles[line.problem] for _, line in made))
    return Misconception(name, say, labels, problem_titles, tuple(firsts.values()))
