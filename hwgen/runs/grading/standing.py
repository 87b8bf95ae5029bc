"""Which of the decisions that were made still hold."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from decimal import Decimal

from hwgen.intake.matching.owners import Ruling
from hwgen.records.decisions import About, Decision, MadeDecision

Topic = tuple[str, str, str]


@dataclass(frozen=True)
class Decided:
    """What people have said of one answer, or of one student's whole work."""

    points: Decimal | None = None
    comment: str = ""
    run: int = 0
    """The last run that whoever gave the points could have known of; 0 if there is no decision at all."""
    earlier_points: Decimal | None = None
    """Given to something else that the student had sent, where this has none."""


@dataclass(frozen=True)
class Conflict:
    holds: MadeDecision
    waits: MadeDecision


def known_run(made: MadeDecision) -> int:
    """Give the last run that a decision's author could have known of."""
    return made.decision.as_of or made.run.id


def is_from_same_copy(one: Decision, other: Decision) -> bool:
    """Whether two decisions came in the same copy of a review file: one place, and one state that it was made from."""
    return bool(one.source) and (one.source, one.as_of) == (other.source, other.as_of)


def is_second_thought(later: MadeDecision, earlier: MadeDecision) -> bool:
    """Whether a marker has changed their own copy of a review file since it was graded."""
    is_same_marker = is_from_same_copy(later.decision, earlier.decision) and later.run.author == earlier.run.author
    return is_same_marker and later.run.id > earlier.run.id


class Standing:
    def __init__(self, decisions: Iterable[MadeDecision]) -> None:
        self._by_topic: dict[Topic, list[MadeDecision]] = defaultdict(list)
        for made in (made for made in decisions if not made.is_withdrawn):
            is_freed = made.is_conflict and not self._is_opposed(made)
            self._by_topic[made.decision.topic].append(replace(made, is_conflict=False) if is_freed else made)

    def _is_opposed(self, made: MadeDecision) -> bool:
        """Whether a conflict still has its other side, which may have been undone."""
        other = self._last_ruling(made.decision.topic)
        if other is None or other.run.id <= known_run(made):
            return False
        return other.decision.outcome != made.decision.outcome

    def history(self, topic: Topic) -> list[MadeDecision]:
        """List the decisions on a topic that have taken effect, the oldest first."""
        return [made for made in self._by_topic.get(topic, ()) if not made.is_conflict]

    def on(self, about: About, student_id: str, subject: str, seen: Collection[str], since_issue: int) -> Decided:
        """Sum up the decisions on work with one of these fingerprints, made since its numbers were drawn."""
        points, earlier, comment, run = None, None, "", 0
        for made in self.history((about, student_id, subject)):
            decision, is_same_work = made.decision, made.decision.seen in seen
            if decision.issue < since_issue:
                continue
            if decision.action == "auto":
                points, earlier, comment, run = None, None, decision.comment if is_same_work else "", 0
            elif not is_same_work:
                earlier = decision.points if decision.action == "points" else earlier
            elif decision.action == "comment":
                comment = decision.comment
            else:
                points, comment, run = decision.points, decision.comment, known_run(made)
        return Decided(points, comment, run, earlier if points is None else None)

    def whole_scores(self, student_id: str, since_issue: int) -> list[tuple[MadeDecision, Decimal]]:
        """List the scores given for this student's whole set, whatever the work, that nobody has handed back."""
        scores: list[tuple[MadeDecision, Decimal]] = []
        for made in self.history(("set", student_id, "")):
            if made.decision.issue < since_issue:
                continue
            if made.decision.action == "auto":
                scores.clear()
            elif made.decision.points is not None:
                scores.append((made, made.decision.points))
        return scores

    def has_points(self, student_id: str, since_issue: int) -> bool:
        """Whether anyone has given this student points, so that they have a grade even with nothing handed in."""
        lasts = (self._last_ruling(topic) for topic in self._by_topic if topic[1] == student_id)
        return any(made and made.decision.action == "points" and made.decision.issue >= since_issue for made in lasts)

    def _last_ruling(self, topic: Topic) -> MadeDecision | None:
        return next((made for made in reversed(self.history(topic)) if made.decision.action != "comment"), None)

    def file_rulings(self) -> dict[str, Ruling]:
        rulings = {}
        for topic in self._by_topic:
            made = self._last_ruling(topic)
            if topic[0] == "file" and made and (action := made.decision.action) in ("owner", "count", "ignore"):
                rulings[topic[2]] = Ruling(action, made.decision.student_id, made.run.id)
        return rulings

    def file_comment(self, key: str) -> str:
        return next((made.decision.comment for made in reversed(self.history(("file", "", key)))), "")

    def conflict(self, topic: Topic) -> Conflict | None:
        """Give the conflict on this topic, unless a person has decided it since.

        A marker who edits their own copy has not seen the conflict, and so ends it only by agreeing.
        """
        holds, waits = None, None
        for made in (made for made in self._by_topic.get(topic, ()) if made.decision.action != "comment"):
            if made.is_conflict:
                waits = made
                continue
            if (
                not (holds and waits and is_second_thought(made, holds))
                or made.decision.outcome == waits.decision.outcome
            ):
                waits = None
            holds = made
        return Conflict(holds, waits) if holds and waits else None

    def conflicts(self) -> list[Conflict]:
        return [conflict for topic in self._by_topic if (conflict := self.conflict(topic))]
