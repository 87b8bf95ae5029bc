"""What a student may do and see in a set at a given moment."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.lateness import Lateness, last_moment, lateness_at
from hwgen.runs.grading.work import StudentWork, all_due


@dataclass(frozen=True)
class Stage:
    """The rule behind all of it: nobody sees a mark for an unchecked answer, or a key, while they can still answer."""

    built: BuiltSet
    work: StudentWork
    now: datetime

    @property
    def is_past_due(self) -> bool:
        return self.work.due is not None and self.now > last_moment(self.work.due, self.built.policy.late)

    @property
    def late(self) -> Lateness:
        """What it would cost to answer now."""
        return lateness_at(self.now, self.work.due, self.built.policy.late)

    @property
    def has_finished(self) -> bool:
        return len(self.work.served.finished) == len(self.work.enrolled.paper.issues)

    @cached_property
    def takes_answers(self) -> bool:
        """Whether work is still taken. Late work is taken only where it has a price and no solutions are out."""
        takes_late = 0 < self.late.penalty < 1 and not self.built.policy.solutions
        return not self.has_finished and (takes_late or not self.is_past_due)

    def takes_answers_to(self, problem: int) -> bool:
        return self.takes_answers and problem not in self.work.served.finished

    @property
    def takes_files(self) -> bool:
        return self.takes_answers and not self.work.served.finished

    @cached_property
    def are_marks_out(self) -> bool:
        """Whether the time has come for marks: all is due, or the set says `solutions: true` and the student's is."""
        if self.work.due and not self.is_past_due:
            return False
        if self.built.policy.solutions:
            return True
        until = all_due(self.built) if self.work.due else None
        return until is not None and until < self.now

    @property
    def shows_marks(self) -> bool:
        return self.has_finished or (self.are_marks_out and not self.takes_answers)

    @property
    def has_solutions(self) -> bool:
        return self.built.policy.solutions is not False

    @property
    def may_finish(self) -> bool:
        """Whether finishing would show them anything new."""
        return self.are_marks_out and not self.has_finished and (self.has_solutions or self.takes_answers)

    @property
    def shows_solutions(self) -> bool:
        return self.has_finished and self.has_solutions

    @property
    def may_practise(self) -> bool:
        asked = self.built.policy.practice
        return self.shows_marks and self.has_solutions if asked is None else asked
