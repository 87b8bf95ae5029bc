"""Whether a remark to a student gives away a key, which feedback without solutions must not."""

import re

_NUMBER = re.compile(r"(?<![\w.])[-−]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+−]?\d+)?(?!\w)")


def has_number_in(remark: str, ranges: tuple[tuple[float, float], ...]) -> bool:
    """Whether the remark prints a number that lies in one of these ranges."""
    return any(low <= number <= high for number in _numbers(remark) for low, high in ranges)


def has_words(remark: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", remark, re.IGNORECASE))


def _numbers(text: str) -> list[float]:
    """Read each number, with a comma taken both as a decimal mark and as a separator of thousands."""
    written = [number.replace("−", "-") for number in _NUMBER.findall(text)]
    readings = {number.replace(",", mark) for number in written for mark in (".", "")}
    return [float(reading) for reading in readings if reading.count(".") < 2]
