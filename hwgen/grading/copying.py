"""Finding answers that are wrong for a student and right for one classmate."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

LEAST_MATCHES = 4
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
    for response in responses:
        if response.ranges:
            by_part[response.part].append(response)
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
    return [flag for student, found in evidence.items() if (flag := _flag(student, found, ids))]


def _flag(student: str, found: list[tuple[Response, np.ndarray]], ids: list[str]) -> Flag | None:
    if len(found) < LEAST_MATCHES:
        return None
    source = int(np.bincount(np.concatenate([owners for _, owners in found])).argmax())
    matches = [response for response, owners in found if source in owners]
    if len(matches) < LEAST_MATCHES:
        return None
    listed = "; ".join(f"{response.label}: {response.typed}" for response in matches)
    reason = f"{len(matches)} answers are wrong for this student's numbers and right for {ids[source]}'s ({listed})"
    return Flag(student, ids[source], reason)
