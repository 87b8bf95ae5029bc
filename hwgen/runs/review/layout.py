"""The columns of a review file, and the marks by which hwgen knows its own rows again."""

import hmac
import re

from hwgen.runs.built_set import BuiltSet

COLUMNS = (
    *("student_id", "label", "typed", "reason", "points", "comment", "out_of", "name", "ask", "key_or_rubric"),
    *("what_to_do", "section", "ref"),
)
STATE_HEADING = re.compile(r"as_of_(\d{1,9})_(\w+)")
"""The heading of a last, empty column. It dates the rows that a marker adds."""
PART_REF = re.compile(r"a-(?P<seal>\w+)-(?P<seen>\w*)(?:-(?P<as_of>\d{1,9}))?")
FILE_REF = re.compile(r"(?P<key>f-\w+)(?:-(?P<as_of>\d{1,9}))?(?: (?P<owner>.*))?")


def seal(built: BuiltSet, *words: str) -> str:
    """Make a mark that needs the course's seed, so that no student can make up a review file."""
    message = "\n".join((built.name, *words)).encode("utf-8", "replace")
    return hmac.digest(built.course.settings.seed.encode(), message, "sha256").hex()[:8]


def state_heading(built: BuiltSet, as_of: int) -> str:
    return f"as_of_{as_of}_{seal(built)}"


def part_ref(built: BuiltSet, ids: str, label: str, seen: str, as_of: int) -> str:
    """A ref holds for the students and the label that it was written for, so a copied row is an added one."""
    return f"a-{seal(built, ids, label)}-{seen}-{as_of}"


def file_ref(key: str, owner: str, as_of: int) -> str:
    return f"{key}-{as_of} {owner}".strip()
