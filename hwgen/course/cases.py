"""From the ledger to each student's case: whose each file is, which counts, and what the TAs have ruled."""

from __future__ import annotations

from dataclasses import dataclass

from hwgen.course.assessment import Case
from hwgen.course.issued import Issued
from hwgen.course.lateness import lateness
from hwgen.course.ledger import EVERYONE, WHOLE_SET, Ledger, fingerprint
from hwgen.intake.settle import settle
from hwgen.intake.submission import Query, Settlement


@dataclass(frozen=True)
class Docket:
    cases: dict[str, Case]
    settlement: Settlement
    queries: list[Query]
    """Those that no score for the whole set has answered."""


def docket(issued: Issued, ledger: Ledger) -> Docket:
    issue = issued.record.issue
    settlement = settle(
        ledger.submissions,
        [enrolled.student for enrolled in issue.students],
        set_name=issue.set_name,
        codes={enrolled.student.id: enrolled.code for enrolled in issue.students},
        earlier_codes=issue.earlier_codes,
        assigned=ledger.assigned,
        issue=issue.number,
    )
    decisions, queried, cases = ledger.standing(issue.number), {query.student_id for query in settlement.queries}, {}
    scored = set()
    for enrolled in issue.students:
        student_id = enrolled.student.id
        hand_in, own = settlement.handed_in.get(student_id), decisions.get(student_id, {})
        sent = fingerprint(repr(hand_in.sheet or sorted(s.key for s in hand_in.submissions))) if hand_in else ""
        if (whole := own.get(WHOLE_SET)) and whole.points is not None and whole.seen == sent:
            scored.add(student_id)
        cases[student_id] = Case(
            enrolled=enrolled,
            sheet=hand_in.sheet if hand_in else None,
            sent=sent,
            decisions=own,
            for_everyone=decisions.get(EVERYONE, {}),
            late=lateness(
                hand_in, issued.due(student_id), issued.policy.late, extended=student_id in issued.extensions
            ),
            excused=student_id in issued.excused,
            queried=student_id in queried,
        )
    return Docket(cases, settlement, [query for query in settlement.queries if query.student_id not in scored])
