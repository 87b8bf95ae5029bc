"""From the ledger to each student's case: whose each file is, which counts, and what the TAs have ruled."""

from __future__ import annotations

from dataclasses import dataclass

from hwgen.intake.matching.owners import match_submissions
from hwgen.intake.sources.submission import Matching, Query
from hwgen.records.grading import EVERYONE, WHOLE_SET, GradingRecord, fingerprint
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.assessment import StudentWork
from hwgen.runs.grading.lateness import lateness


@dataclass(frozen=True)
class ClassWork:
    cases: dict[str, StudentWork]
    matching: Matching
    queries: list[Query]
    """Those that no score for the whole set has answered."""


def class_work(built: BuiltSet, ledger: GradingRecord) -> ClassWork:
    issue = built.record.issue
    matching = match_submissions(
        ledger.submissions,
        [enrolled.student for enrolled in issue.students],
        set_name=issue.set_name,
        codes={enrolled.student.id: enrolled.code for enrolled in issue.students},
        earlier_codes=issue.earlier_codes,
        assigned=ledger.assigned,
        issue=issue.number,
    )
    decisions, queried, cases = ledger.standing(issue.number), {query.student_id for query in matching.queries}, {}
    scored = set()
    for enrolled in issue.students:
        student_id = enrolled.student.id
        hand_in, own = matching.handed_in.get(student_id), decisions.get(student_id, {})
        sent = fingerprint(repr(hand_in.sheet or sorted(s.key for s in hand_in.submissions))) if hand_in else ""
        if (whole := own.get(WHOLE_SET)) and whole.points is not None and whole.seen == sent:
            scored.add(student_id)
        cases[student_id] = StudentWork(
            enrolled=enrolled,
            sheet=hand_in.sheet if hand_in else None,
            sent=sent,
            decisions=own,
            for_everyone=decisions.get(EVERYONE, {}),
            late=lateness(hand_in, built.due(student_id), built.policy.late, extended=student_id in built.extensions),
            excused=student_id in built.excused,
            queried=student_id in queried,
        )
    return ClassWork(cases, matching, [query for query in matching.queries if query.student_id not in scored])
