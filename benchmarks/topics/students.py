"""The kinds of student. Each turns a class's papers into the sheets that it hands in."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from random import Random

from .answers import Answer, Part
from .calculator import Habits
from .handout import Paper
from .rounding import sensibly_to_places, to_figures
from .slips import miscalculated, miscopied

WRONG_MODELS = {"swapped_xy", "left_out"}
SOURCES = 4  # students whose sheets go round, each to a share of the class
TRIES = 20  # to find a slip that reaches a later part


@dataclass(frozen=True)
class Sheet:
    """What one student hands in for one problem, and the truth about it."""

    paper: Paper
    typed: dict[str, str]
    cause: str = ""  # the mistake, slip or trick
    affected: tuple[str, ...] = ()  # the parts that it really changes, in order
    recurs: bool = False  # it reaches a later part by another way than the first affected answer


Students = Callable[[list[Paper], Random], list[Sheet]]


def typed(answers: dict[str, Answer]) -> dict[str, str]:
    """Fill in the boxes."""
    return {name: answer.typed for name, answer in answers.items()}


def worked(paper: Paper, habits: Habits) -> dict[str, Answer]:
    """Work a paper from its own numbers."""
    return paper.problem.work(paper.given, habits).answers


def changed(answers: dict[str, Answer], right: dict[str, Answer]) -> tuple[str, ...]:
    """List the parts whose answers really differ; none, if the working broke down."""
    if not all(answer.finite for answer in answers.values()):
        return ()
    return tuple(name for name in right if answers[name].differs(right[name]))


def honest(*habits: Habits) -> Students:
    """Make students who work correctly, each with one of these habits."""
    return lambda papers, random: [Sheet(paper, typed(worked(paper, random.choice(habits)))) for paper in papers]


def one_wrong_answer(papers: list[Paper], random: Random) -> list[Sheet]:
    """Miscalculate one answer that later parts use, and go on correctly from it."""
    sheets = []
    for paper in papers:
        right = worked(paper, Habits(reuses=True))
        for _ in range(TRIES):
            name = random.choice([name for name, answer in right.items() if answer.values])
            answers = worked(paper, Habits(reuses=True, forced={name: miscalculated(right[name], random)}))
            affected = changed(answers, right)
            if len(affected) > 1 and affected[0] == name:
                sheets.append(Sheet(paper, typed(answers), f"slip in {name}", affected))
                break
    return sheets


def one_miscopied_number(papers: list[Paper], random: Random) -> list[Sheet]:
    """Miscopy one printed number that several parts use, and work correctly from it."""
    sheets = []
    for paper in papers:
        habits = Habits(reuses=random.random() < 0.5)
        right = worked(paper, habits)
        for _ in range(TRIES if paper.printed else 0):
            name, text = random.choice(list(paper.printed.items()))
            copy = miscopied(text, random)
            answers = worked(replace(paper, printed=paper.printed | {name: copy}), habits)
            affected = changed(answers, right)
            if len(affected) > 1:
                sheets.append(Sheet(paper, typed(answers), f"{name} = {copy}, not {text}", affected))
                break
    return sheets


def one_mistake(papers: list[Paper], random: Random, among: set[str] | None = None) -> list[Sheet]:
    """Make one of each problem's mistakes, and work correctly otherwise."""
    sheets = []
    for paper in papers:
        habits = Habits(reuses=random.random() < 0.5)
        right = paper.problem.work(paper.given, habits)
        possible = right.possible_mistakes if among is None else right.possible_mistakes & among
        if not possible:
            continue
        mistake = random.choice(sorted(possible))
        answers = worked(paper, replace(habits, mistake=mistake))
        if affected := changed(answers, right.answers):
            first = affected[0]
            followed = worked(paper, replace(habits, forced={first: answers[first].values}))
            recurs = any(answers[name].differs(followed[name]) for name in affected[1:])
            sheets.append(Sheet(paper, typed(answers), mistake, affected, recurs))
    return sheets


def passed_round(papers: list[Paper], random: Random) -> list[Sheet]:
    """Hand in a classmate's right answers, with choices copied by their meaning. The sources are left out."""
    students = sorted({paper.student for paper in papers})
    sources = random.sample(students, min(SOURCES, len(students) // 2))
    source_of = dict(zip(students, cycle(sources)))
    right = {
        (paper.student, paper.problem.name): typed(worked(paper, Habits()))
        for paper in papers
        if paper.student in sources
    }
    return [
        Sheet(paper, right[source_of[paper.student], paper.problem.name], "copied")
        for paper in papers
        if sources and paper.student not in sources
    ]


# The number, p-value and interval typed everywhere, and the position of the option chosen; "reject" comes first.
EXTREMES = {
    "zeros": ("0", "1", "0 to 0", -1),
    "ones": ("1", "1", "-1 to 1", -1),
    "1e9": ("1e9", "<0.001", "-1e9 to 1e9", 0),
    "nines": ("9", "<0.001", "8 to 10", 0),
    "minus nines": ("-9", "<0.001", "-10 to -8", 0),
}


def extreme(papers: list[Paper], random: Random) -> list[Sheet]:
    """Do no work: type extreme values throughout, or numbers that are printed on the handout."""
    sheets = []
    for paper in papers:
        trick = random.choice([*EXTREMES, "one printed number", "printed numbers"])
        numbers = list(paper.printed.values()) or [str(column[0]) for column in paper.columns.values()]
        if trick == "one printed number":
            numbers = [random.choice(numbers)]
        boxes = {}
        for name, part in paper.problem.parts.items():
            low, high = sorted(random.choices(numbers, k=2), key=float)
            copied = (random.choice(numbers), "<0.001", f"{low} to {high}", 0)
            boxes[name] = idle_answer(part, *EXTREMES.get(trick, copied))
        sheets.append(Sheet(paper, boxes, trick))
    return sheets


def idle_answer(part: Part, number: str, p: str, interval: str, option: int) -> str:
    """Pick the text that suits a part's kind."""
    if part.options:
        return list(part.options.values())[option]
    return {"p-value": p, "interval": interval}.get(part.kind, number)


STUDENTS: dict[str, Students] = {
    "exact": honest(Habits()),
    "reuse": honest(Habits(reuses=True)),
    "t-table-3": honest(Habits(t_places=3), Habits(t_places=3, nearest_row=True)),
    "t-table-2": honest(Habits(t_places=2), Habits(t_places=2, nearest_row=True)),
    "z-table": honest(Habits(z_table=True)),
    "quartiles": honest(Habits(quartiles="halves"), Habits(quartiles="hinges"), Habits(quartiles="n + 1")),
    "four-figures": honest(Habits(rounding=partial(to_figures, figures=4))),
    "four-decimals": honest(Habits(rounding=partial(sensibly_to_places, places=4, smallest=0.001))),
    "three-figures": honest(Habits(rounding=partial(to_figures, figures=3))),
    "two-decimals": honest(Habits(rounding=partial(sensibly_to_places, places=2, smallest=0.01))),
    "wrong-answer": one_wrong_answer,
    "wrong-model": partial(one_mistake, among=WRONG_MODELS),
    "miscopied": one_miscopied_number,
    "mistaken": one_mistake,
    "passed-round": passed_round,
    "extreme": extreme,
}
