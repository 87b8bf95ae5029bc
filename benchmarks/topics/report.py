"""Printing the results."""

from collections import Counter

from .measures import Case, describes, naming
from .problems import Problem
from .rows import ROWS


def percent(cases: list[Case]) -> float:
    """Work out a row's figure."""
    return 100 * sum(case.count for case in cases) / sum(case.total for case in cases)


def met(name: str, cases: list[Case]) -> bool:
    """Say whether a row reaches its target. One with nothing to count does."""
    row = ROWS[name]
    return not cases or (percent(cases) >= row.target if row.at_least else percent(cases) <= row.target)


def table(results: dict[str, list[Case]]) -> str:
    """Lay out the rows in Markdown."""
    lines = [["Row", "Students", "Count", "Percent", "Must reach", "Target"], ["---"] * 6]
    for name, cases in results.items():
        row = ROWS[name]
        count = f"{sum(case.count for case in cases):g} of {sum(case.total for case in cases):g}"
        figure, flag = (f"{percent(cases):.2f}", "met" if met(name, cases) else "MISSED") if cases else ("", "no cases")
        lines.append([name, row.label, count, figure, f"{'≥' if row.at_least else '≤'} {row.target:g}", flag])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=False))} |" for line in lines)


def guessing(problems: list[Problem]) -> str:
    """Say what guessing the choices alone earns."""
    parts = [part for problem in problems for part in problem.parts.values()]
    guessed = sum(part.points / len(part.options) for part in parts if part.options)
    return f"Guessing the choices alone earns {100 * guessed / sum(part.points for part in parts):.1f}% of the points."


def pairs(cases: list[Case]) -> str:
    """List each true mistake beside what the student was told, so that the patterns can be audited."""
    counts: Counter[tuple[str, str, str]] = Counter()
    for case in cases:
        words = naming(case.mark)
        label = "right" if describes(case.sheet, words) else "MISLEADING" if words else "unnamed"
        counts[case.sheet.cause, label, words] += 1
    lines = [f"{cause} | {label} | {words} | {count}" for (cause, label, words), count in sorted(counts.items())]
    return "\n".join(["True mistake | By the model-labelled pattern | Message | Count", *lines])


def misses(results: dict[str, list[Case]]) -> str:
    """List the parts that count against each row, commonest first, with one example of each."""
    lines = []
    for name, cases in results.items():
        groups: dict[str, list[Case]] = {}
        for case in cases:
            if bool(case.count) != ROWS[name].at_least:
                groups.setdefault(f"{case.sheet.paper.problem.name}.{case.mark['part']}", []).append(case)
        for part, group in sorted(groups.items(), key=lambda item: -len(item[1])):
            sheet, mark = group[0].sheet, group[0].mark
            example = f"student {sheet.paper.student} typed {mark['typed']}, {mark['verdict']}"
            lines.append(f"{name} | {part} | {len(group)} | {example} | {sheet.cause} | {mark['message']}")
    return "\n".join(["Row | Part | Count | Example | Its cause | Its message", *lines])
