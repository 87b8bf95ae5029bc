"""The fixed tolerances, and the counts that make up the table."""

from collections import Counter
from dataclasses import dataclass, field

from .course import Row
from .working import PARTS, rounded

# Relative and absolute tolerance.
RULES = {"1% relative": (0.01, 0.0), "0.1% relative": (0.001, 0.0), "0.01 absolute": (0.0, 0.01)}
MARKERS = ["hwgen", *RULES]


def credits(row: Row, typed: str, key: str) -> dict[str, float]:
    """The share of a part's points from each marker. Under every rule a choice and a count must be exact."""
    shares = {"hwgen": float(row["points"] or 0) / float(row["out_of"])}
    if PARTS[row["label"]].choice or row["label"] == "4b":
        return shares | dict.fromkeys(RULES, float(typed == key))
    ends = list(zip(numbers(typed), numbers(key), strict=True))
    places = PARTS[row["label"]].places
    return shares | {rule: sum(within(a, b, places, *RULES[rule]) for a, b in ends) / len(ends) for rule in RULES}


def within(typed: float, key: float, places: int | None, relative: float, absolute: float) -> bool:
    """Of the exact key or of the key rounded as asked, so that no rule fails merely for the rounding asked."""
    return any(abs(typed - k) <= relative * abs(k) + absolute + 1e-12 for k in (key, float(rounded(key, places))))


def numbers(text: str) -> list[float]:
    return [float(end) for end in text.strip("()").split(",")]


@dataclass
class Line:
    students: str
    measure: str
    at_most: float | None = None
    at_least: float | None = None
    total: int = 0
    counts: dict[str, float] = field(default_factory=dict)
    misses: list[tuple[str, str]] = field(default_factory=list)  # the kind of case, and the case

    def add(self, counts: dict[str, float], kind: str, case: str, weight: int = 1) -> None:
        self.total += weight
        for marker, count in counts.items():
            self.counts[marker] = self.counts.get(marker, 0) + count * weight
        if bool(counts["hwgen"]) == (self.at_least is None):
            self.misses.append((kind, case))

    @property
    def met(self) -> bool:
        share = self.counts["hwgen"] / self.total
        return (self.at_least or 0) <= share <= (1 if self.at_most is None else self.at_most)

    @property
    def target(self) -> str:
        if self.at_least is not None:
            return f"≥ {100 * self.at_least:g}%"
        return "none" if self.at_most is None else f"≤ {100 * self.at_most:g}%" if self.at_most else "0"

    def cell(self, marker: str) -> str:
        count = self.counts.get(marker)
        return "" if count is None else f"{count:,.1f}".removesuffix(".0") + f" ({count / self.total:.2%})"


def markdown(lines: list[Line]) -> str:
    head = ["Students", "Counted", "Of", "Target", *MARKERS]
    rows = [
        [line.students, line.measure, f"{line.total:,}", line.target + ("" if line.met else ", **missed**")]
        + [line.cell(marker) for marker in MARKERS]
        for line in lines
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])


def misses(lines: list[Line], each: int = 2) -> str:
    """The first few cases of each kind that went against hwgen."""
    out = []
    for line in lines:
        for kind, count in Counter(kind for kind, _ in line.misses).most_common():
            out.append(f"{line.students}, {line.measure}: {kind} ({count})")
            out += [f"    {case}" for other, case in line.misses if other == kind][:each]
    return "\n".join(out)
