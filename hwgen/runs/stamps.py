"""Digests of all that something was made from, so that it is made again only when one of those things has changed."""

import hashlib
from functools import cache
lazy from importlib.metadata import version

from hwgen.reading.typed.grammar import SCRIPTS
from hwgen.records.database import content_digest
from hwgen.records.record import Enrolled
from hwgen.resources import PACKAGE, TEMPLATES
from hwgen.runs.built_set import BuiltSet

_ABOUT_PEOPLE = {"staff", "dropped", "extra_time", "sets", "extensions", "excused"}
"""Settings that reach a grade only through the set's policy or the student's own work."""


def stamp_of(*things: object) -> str:
    """Digest some plain values. A stamp only ever spares work, so it need not last from one release to the next."""
    return content_digest(repr(things).encode("utf-8", "backslashreplace"))


@cache
def code_version(*packages: str) -> str:
    """Name the code of these packages, or of all hwgen, so that what another version made is never reused."""
    paths = [path for name in packages or [""] for path in sorted((PACKAGE / name).rglob("*.py"))]
    return content_digest(b"".join(path.read_bytes() for path in (*paths, SCRIPTS / "reading.json")))


def shared_stamp(built: BuiltSet) -> str:
    """Digest what every student's pages of a set are made from."""
    folders = dict.fromkeys((TEMPLATES, built.course.templates or TEMPLATES))
    paths = [path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    templates = [(path.name, hashlib.sha256(path.read_bytes()).digest()) for path in paths]
    settings, fields = built.course.settings, built.record.homework.fields
    heading = (settings.title, settings.term, settings.paper, fields.title, fields.instructions)
    return stamp_of(version("hwgen"), heading, built.record.edition.problems, templates)


def page_stamp(built: BuiltSet, enrolled: Enrolled, shared: str) -> str:
    """Digest what one student's handout is made from."""
    return stamp_of(shared, built.reader(enrolled.student), enrolled.paper.id, enrolled.code)


def marking_stamp(built: BuiltSet) -> str:
    """Digest all that equal work needs in order to get an equal result."""
    rules = [each.model_dump(exclude=_ABOUT_PEOPLE) for each in (built.course.settings, built.policy)]
    return stamp_of(code_version(), built.record.as_of, built.record.edition, rules)
