"""A flag's evidence: two students' answers and keys, side by side."""

from dataclasses import dataclass

from hwgen.intake.roster.student import Student
from hwgen.marking.copying import Flag
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.result import PartResult, Result
from hwgen.variants.paper import Item


@dataclass(frozen=True)
class ComparedPart:
    label: str
    typed: str
    key: str
    other_label: str
    other_typed: str
    other_key: str
    fits_other: bool
    """Whether the answer is wrong for this student's numbers and right for the other's."""


@dataclass(frozen=True)
class Comparison:
    student: Student
    other: Student | None
    """None where a sheet names someone who is not in the class."""
    reason: str
    parts: tuple[ComparedPart, ...]
    """Those that both students were asked."""


def compare(built: BuiltSet, flag: Flag, result: Result, other: Result | None) -> Comparison:
    """Set the two students side by side. Keys come from the record, as the other may have handed in nothing."""
    if other is None:
        return Comparison(result.student, None, flag.reason, ())
    own_items, other_items = _items(built, result), _items(built, other)
    mark, parts = built.record.edition.decimal_mark, []
    for place, item in own_items.items():
        if other_item := other_items.get(place):
            line, other_line = result.lines.get(item.label), other.lines.get(other_item.label)
            compared = ComparedPart(
                label=item.label,
                typed=line.typed if line else "",
                key=item.typed_key(mark),
                other_label=other_item.label,
                other_typed=other_line.typed if other_line else "",
                other_key=other_item.typed_key(mark),
                fits_other=line is not None and _fits(line, other_item),
            )
            parts.append(compared)
    # In flags.csv the reason ends with a list of the answers. Here the table shows them.
    finding, owner, _ = flag.reason.partition(f" right for {flag.other_id}'s")
    return Comparison(result.student, other.student, finding + owner, tuple(parts))


def _items(built: BuiltSet, result: Result) -> dict[tuple[str, str], Item]:
    paper = built.record.keys(built.record.find(result.student.id))
    return {(item.entry.key, item.part.name): item for item in paper.items.values()}


def _fits(line: PartResult, other: Item) -> bool:
    ranges = other.key.ranges
    if line.verdict == "correct" or not ranges or len(line.numbers) != len(ranges):
        return False
    return all(float(r.low) <= number <= float(r.high) for number, r in zip(line.numbers, ranges, strict=True))
