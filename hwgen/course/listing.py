"""The problems and sets that there are, by topic."""

from collections import defaultdict
from pathlib import Path

from hwgen.course.catalog import is_set
from hwgen.loading.problem_fields import ProblemFields
from hwgen.spec.fields import validated
from hwgen.spec.homework import SetFields
from hwgen.spec.source import Source


def listing(bank: list[Path], own: list[Path]) -> dict[str, list[tuple[str, str]]]:
    """List each problem's and set's name and title, under each of its headings."""
    topics, last = defaultdict(list), {"Sets": list[tuple[str, str]](), "This course": []}
    for path in (*bank, *own):
        source = Source.read(path)
        if path in own:
            title = source.data.get("title") if isinstance(source.data, dict) else None
            last["This course"].append((path.stem, str(title or "")))
        elif is_set(source):
            last["Sets"].append((path.stem, validated(source, SetFields).title))
        else:
            fields = validated(source, ProblemFields)
            for topic in fields.topics:
                topics[topic].append((path.stem, fields.title))
    return {heading: rows for heading, rows in (*sorted(topics.items()), *last.items()) if rows}
