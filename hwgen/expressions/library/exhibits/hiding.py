"""The `hide` argument, which turns entries of a table, tree or printout into lettered blanks."""

from collections.abc import Collection

import numpy as np

from hwgen.errors import HwgenError, suggest
from hwgen.expressions.values import Value, bare, level_name


def names_in(given: Value) -> list[str]:
    """Turn one name, a list of names or nothing into a list of texts."""
    if given is None:
        return []
    return [level_name(item) for item in (given if isinstance(given, tuple) else np.atleast_1d(bare(given)).tolist())]


def letters(hide: Value, known: Collection[str], refusal: str) -> dict[str, str]:
    """Give each hidden entry a letter, in the order of `hide`. `refusal` opens the error about an unknown entry."""
    places = names_in(hide)
    for place in places:
        if place not in known:
            raise HwgenError(f'{refusal} "{place}"', suggest(place, known))
    return {place: chr(ord("A") + i) for i, place in enumerate(places)}
