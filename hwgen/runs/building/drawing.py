"""Drawing or revising one student's paper, in a worker."""

from dataclasses import dataclass, field

from hwgen.errors import HwgenError
from hwgen.records.record import Edition, Enrolled, Record
from hwgen.spec.homework import Homework
from hwgen.variants.corrections import revised
from hwgen.variants.paper import draw_paper
from hwgen.variants.questions import has_same_answer
from hwgen.variants.storage import dump_paper


@dataclass(frozen=True)
class DrawnPaper:
    student_id: str
    code: str
    issues: tuple[int, ...]
    content: bytes
    new_keys: tuple[str, ...] = ()
    """The labels whose answer is new or has been corrected."""
    obstacles: dict[str, HwgenError] = field(default_factory=dict)
    """The problems that the correction would turn into another question."""


@dataclass(frozen=True)
class PaperDrawer:
    homework: Homework
    edition: Edition
    earlier: Record | None = None

    def __call__(self, student_id: str) -> DrawnPaper:
        paper = draw_paper(self.homework, self.edition.stream(student_id), self.edition.issue)
        issues = tuple(self.edition.drawn_in[entry.key] for entry, _ in paper.problems)
        return DrawnPaper(student_id, paper.code, issues, dump_paper(paper))

    def revised(self, task: tuple[Enrolled, set[str]]) -> DrawnPaper:
        """Correct a student's paper, with new numbers for the problems named."""
        (enrolled, redraw), edition = task, self.edition
        assert self.earlier
        student_id, old = enrolled.student.id, self.earlier.paper(enrolled)
        try:
            new, obstacles = revised(old, self.homework, edition.stream(student_id), redraw, edition.issue)
        except HwgenError as error:
            raise HwgenError(f"{error.cause}, for student {student_id}", error.mend, error.where) from None
        kept = dict(zip((entry.key for entry, _ in old.problems), enrolled.paper.issues, strict=True))
        issues = tuple(
            edition.issue if entry.key in redraw else kept.get(entry.key, edition.drawn_in[entry.key])
            for entry, _ in new.problems
        )
        new_keys = tuple(
            label
            for label, item in new.items.items()
            if item.entry.key not in redraw
            if label not in old.items or not has_same_answer(old.items[label].key, item.key)
        )
        return DrawnPaper(student_id, new.code, issues, dump_paper(new), new_keys, obstacles)
