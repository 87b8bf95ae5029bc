"""Finding answers that are wrong for a student and right for one classmate."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

LEAST_MATCHES = 4
_MANY_ASTRAY = 12
"""Among more wrong answers than this, four fit some classmate by chance now and then, so it takes five."""
COMMON_SHARE = 0.02
_BLOCK = 256


@dataclass(frozen=True)
class Response:
    """One student's accepted ranges for a part, and the numbers that they typed if those lie outside."""

    student: str
    part: Hashable
    label: str
    ranges: tuple[tuple[float, float], ...]
    astray: tuple[float, ...] = ()
    typed: str = ""


@dataclass(frozen=True)
class Flag:
    student_id: str
    other_id: str
    reason: str


def copy_flags(responses: Iterable[Response]) -> list[Flag]:
    """At most one flag a student, naming the classmate whose ranges hold the most of their answers."""
    by_part: dict[Hashable, list[Response]] = defaultdict(list)
    students: dict[str, int] = {}
    astray: Counter[str] = Counter()
    for response in responses:
        if response.ranges:
            by_part[response.part].append(response)
        astray[response.student] += bool(response.astray)
        students.setdefault(response.student, len(students))
    evidence: dict[str, list[tuple[Response, np.ndarray]]] = defaultdict(list)
    for group in by_part.values():
        ranges, owners = np.array([r.ranges for r in group]), np.array([students[r.student] for r in group])
        strays = [response for response in group if response.astray]
        for start in range(0, len(strays), _BLOCK):
            block = strays[start : start + _BLOCK]
            typed = np.array([response.astray for response in block])[:, None]
            inside = np.asarray(((ranges[..., 0] <= typed) & (typed <= ranges[..., 1])).all(axis=2))
            for response, row, count in zip(block, inside, inside.sum(axis=1), strict=True):
                if 0 < count <= max(1, COMMON_SHARE * len(students)):
                    evidence[response.student].append((response, owners[row]))
    ids = list(students)
    flags = (_flag(who, found, ids, LEAST_MATCHES + (astray[who] > _MANY_ASTRAY)) for who, found in evidence.items())
    return [flag for flag in flags if flag]


def _flag(student: str, found: list[tuple[Response, np.ndarray]], ids: list[str], least: int) -> Flag | None:
    if len(found) < least:
        return None
    source = int(np.bincount(np.concatenate([owners for _, owners in found])).argmax())
    matches = [response for response, owners in found if source in owners]
    if len(matches) < least:
        return None
    listed = "; ".join(f"{response.label}: {response.typed}" for response in matches)
    reason = f"{len(matches)} answers are wrong for this student's numbers and right for {ids[source]}'s ({listed})"
    return Flag(student, ids[source], reason)
