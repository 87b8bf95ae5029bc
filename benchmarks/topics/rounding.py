"""Rounding as it is taught: halves go away from zero."""

from decimal import ROUND_HALF_UP, Context, Decimal
from math import floor, isfinite, log10


def written(value: float, places: int) -> str:
    """Write a value to so many decimal places."""
    if not isfinite(value):
        return "nan"
    # Twelve figures first, so that a half stored as 0.4999... still goes up.
    exact = Decimal(f"{value:.12g}")
    rounded = exact.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400))
    return f"{abs(rounded) if rounded == 0 else rounded:f}"


def places_for(value: float, figures: int) -> int:
    """Count the decimal places that show so many significant figures."""
    if value == 0 or not isfinite(value):
        return figures - 1
    return figures - 1 - floor(log10(abs(value)))


def to_places(value: float, places: int) -> float:
    """Round to decimal places."""
    return float(written(value, places))


def to_figures(value: float, figures: int) -> float:
    """Round to significant figures."""
    return to_places(value, places_for(value, figures))


def sensibly_to_places(value: float, places: int, smallest: float) -> float:
    """Round to decimal places; below `smallest`, where little would be left, keep that many figures instead."""
    return to_figures(value, places) if abs(value) < smallest else to_places(value, places)
