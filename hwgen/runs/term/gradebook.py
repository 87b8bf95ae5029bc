"""The gradebook: every student's sets and term, and the class's topics from the weakest up."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

from hwgen.course.catalog import known_files
from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, suggest
from hwgen.intake.roster.student import Student
from hwgen.runs.built_set import BuiltSet, built_sets, open_built
from hwgen.runs.term.people import across_sets
from hwgen.runs.term.set_scores import Earned, SetScores, set_scores
from hwgen.runs.term.totals import Score, TermTotal, term_total
from hwgen.runs.workers import Workers
from hwgen.spec.source import Source
from hwgen.spec.term import GradebookRules


@dataclass(frozen=True)
class TopicScore:
    topic: str
    share: Fraction
    sets: tuple[str, ...]


@dataclass(frozen=True)
class StudentTerm:
    student: Student
    scores: dict[str, Score]
    """By set, in the gradebook's order."""
    total: TermTotal
    topics: list[TopicScore]


@dataclass(frozen=True)
class TermGradebook:
    sets: Sequence[SetScores]
    rules: GradebookRules
    students: list[StudentTerm]
    topics: list[TopicScore]

    def having(self, state: str) -> dict[str, list[str]]:
        """List, for each set in which any are, the ids of the students whose score is in this state."""
        ids = {s.name: [t.student.id for t in self.students if t.scores[s.name].state == state] for s in self.sets}
        return {name: found for name, found in ids.items() if found}

    def mean(self, set_name: str) -> Fraction | None:
        """Give the mean score of those whose work for this set has been fully marked."""
        shares = [score.share for term in self.students if (score := term.scores[set_name]).state == "graded"]
        return sum(shares, Fraction(0)) / len(shares) if shares else None


def term_sets(course: Course) -> list[BuiltSet]:
    """Open every built set: first those with a due time, in that order, and then the others by name."""
    sets = [open_built(name, course) for name in built_sets(course)]
    if not sets:
        raise HwgenError("no set has been built in this course", "run hwgen build SET --roster FILE")
    sets.sort(key=lambda built: re.sub(r"\d+", lambda number: number[0].zfill(9), built.name))
    return sorted(sets, key=lambda built: built.class_due.timestamp() if built.class_due else float("inf"))


def course_gradebook(course: Course, workers: Workers, now: datetime) -> TermGradebook:
    """Mark every set from its record, and add the sets up. It needs no lock."""
    sets, rules = term_sets(course), course.settings.gradebook
    names = [built.name for built in sets]
    for name in rules.weights.keys() - {*names, *(path.stem for path in known_files(course.root))}:
        where = Source.read(course.root / SETTINGS).where(("gradebook", "weights", name))
        raise HwgenError(f'no set named "{name}"', suggest(name, names), where)
    return gradebook_of([set_scores(built, workers, now) for built in sets], rules)


def gradebook_of(sets: Sequence[SetScores], rules: GradebookRules) -> TermGradebook:
    """Add up sets that have been marked. It reads no file and no clock."""
    students, ids = across_sets((each.name, each.students) for each in sets)
    own_ids = {name: {term_id: own for own, term_id in pairs.items()} for name, pairs in ids.items()}
    terms, everyones = [], []
    for student in students:
        taken = [(each, own) for each in sets if (own := own_ids[each.name].get(student.id))]
        if any(own not in each.scores for each, own in taken):  # They have dropped the course.
            continue
        scores = {each.name: Score("no paper") for each in sets} | {each.name: each.scores[own] for each, own in taken}
        earned = [item for each, own in taken for item in _by_topic(each, own)]
        terms.append(StudentTerm(student, scores, term_total(scores, rules), _topics(earned)))
        everyones += earned
    return TermGradebook(sets, rules, terms, _topics(everyones))


def _by_topic(marked: SetScores, student_id: str) -> Iterator[tuple[str, str, Earned]]:
    for problem, earned in marked.problems.get(student_id, {}).items():
        yield from ((topic, marked.name, earned) for topic in marked.topics[problem] if earned[1])


def _topics(earned: Iterable[tuple[str, str, Earned]]) -> list[TopicScore]:
    """Add up points by topic, and list the weakest topic first."""
    by_topic = defaultdict(list)
    for topic, set_name, (points, out_of) in earned:
        by_topic[topic].append((set_name, points, out_of))
    topics = []
    for topic, rows in by_topic.items():
        names, earned_points, possible = zip(*rows, strict=True)
        share = Fraction(sum(earned_points)) / Fraction(sum(possible))
        topics.append(TopicScore(topic, share, tuple(dict.fromkeys(names))))
    return sorted(topics, key=lambda each: (each.share, each.topic))
