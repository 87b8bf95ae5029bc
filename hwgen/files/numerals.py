"""Numbers as a spreadsheet displays them."""

import math
import re
from collections.abc import Sequence

MISSING = frozenset({"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "?", "."})
MISSING_NUMBER = MISSING | {"na", "n.a.", "N.A.", "-", "--", "–", "—", ".."}
"""These stand for a missing value only among numbers; among words they may be a category."""

_LONGEST = 100  # No number is longer, and the patterns are slow on a long text.
_NOT_PLAIN = re.compile(r"[^0-9.eE+\-]")
_SIGNS = str.maketrans("−–‐‑－．，\u00a0\u202f\u2009'’０１２３４５６７８９", "-----.,     0123456789")
_DRESSED = re.compile(
    r"(?P<sign>[-+]?) ?(?:(?:US|R|[AC])?[$€£¥₹] ?)?(?P<inner>-?)(?P<body>[\d.,][\d., ]*?)"
    r"(?P<power>[eE][-+]?\d+)? ?[$€£¥₹%]?(?P<after>-?)"
)
_BODIES = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group} ]\d{{3}})+|[1-9]\d?(?:{group}\d\d)+{group}\d{{3}})(?:[{mark}]\d*)?"
    )
    for mark, group in ((".", ","), (",", r"\."))
}


def plain_numbers(cells: Sequence[str]) -> list[float] | None:
    """Convert a column of plain numbers quickly, or give None. `float` alone would also take "1_0" and "infinity"."""
    if _NOT_PLAIN.search("".join([cell for cell in cells if cell not in MISSING])):
        return None
    try:
        values = [math.nan if cell in MISSING else float(cell) for cell in cells]
    except ValueError:
        return None
    return None if math.inf in values or -math.inf in values else values


def readings(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that fits it: "1,234" has two, "1,5" one and "n/a" none."""
    text = cell.translate(_SIGNS)
    if text.startswith("(") and text.endswith(")"):  # An accountant's negative.
        text = "-" + text[1:-1]
    parts = _DRESSED.fullmatch(text) if len(text) < _LONGEST else None
    if not parts or not parts["body"].strip("., "):
        return {}
    sign = parts["sign"] + parts["inner"] + parts["after"]
    if len(sign) > 1:
        return {}
    values = {}
    for mark, pattern in _BODIES.items():
        if pattern.fullmatch(parts["body"]):
            digits = parts["body"].replace(" ", "").replace("," if mark == "." else ".", "").replace(",", ".")
            if math.isfinite(value := float(sign + digits + (parts["power"] or ""))):
                values[mark] = value
    return values
