"""Critical values and tail areas, exact and as read from printed tables."""

import math
from collections.abc import Callable
from functools import lru_cache

from hwgen.expressions.function import Trait, function
from hwgen.expressions.models.model import Critical
from hwgen.expressions.precision import round_to
from hwgen.expressions.values import Value, number
from hwgen.stats import distributions

distribution = function("Distributions")

# The coarsest t table in use. Any finer table's rows lie between these.
_T_ROWS = (*range(1, 31), 40, 60, 120, math.inf)
_Z_TABLE_END = 3.495


@lru_cache(maxsize=1024)
def _row_below(level: float, df: float) -> float:
    return round_to(distributions.t_critical(level, max((r for r in _T_ROWS if r <= df), default=df)), 3)


@lru_cache(maxsize=1024)
def _row_above(level: float, df: float) -> float:
    return round_to(distributions.t_critical(level, min(r for r in _T_ROWS if r >= df)), 3)


def with_t_table(make: Callable[[Critical], Callable[..., Value]]) -> Callable[..., Value]:
    """Register `make(t_critical)`, and as its fair forms the same with the table's rows on either side."""
    exact = make(distributions.t_critical)
    forms = {f"_{exact.__name__}{row.__name__}": make(row) for row in (_row_below, _row_above)}
    for name, run in forms.items():
        function("Models", name)(run)
    if exact.__name__ == "t_critical":
        return function("Distributions", forms=tuple(forms), traits=Trait.CRITICAL_VALUE, elsewhere="qt")(exact)
    return function("Models", forms=tuple(forms))(exact)


@with_t_table
def _t_critical(critical: Critical) -> Callable[..., Value]:
    def t_critical(level: Value, df: Value) -> float:
        """t* for a two-sided interval: `t_critical(0.95, 8)` is 2.306."""
        return critical(number(level), number(df))

    return t_critical


@function("Distributions", forms=("_z_to_three", "_z_down", "_z_up"), traits=Trait.CRITICAL_VALUE)
def z_critical(level: Value) -> float:
    """z* for a two-sided interval."""
    return distributions.t_critical(number(level), math.inf)


@distribution
def _z_to_three(level: Value) -> float:
    return round_to(z_critical(level), 3)


@distribution
def _z_down(level: Value) -> float:
    return math.floor(_z_to_three(level) * 100 + 1e-9) / 100


@distribution
def _z_up(level: Value) -> float:
    return math.ceil(_z_to_three(level) * 100 - 1e-9) / 100


@function("Distributions", traits=Trait.P_VALUE, elsewhere="t.sf tdist t.dist.2t t.dist.rt")
def t_p_value(t: Value, df: Value, tail: Value = "two") -> float:
    """The two-sided p-value; `tail` may be "upper" or "lower"."""
    return distributions.t_p_value(number(t), number(df), tail)


@function("Distributions", traits=Trait.P_VALUE, elsewhere="pf f.sf fdist f.dist.rt")
def f_p_value(f: Value, df1: Value, df2: Value) -> float:
    """The area above `f`."""
    return distributions.f_p_value(number(f), number(df1), number(df2))


@function("Distributions", forms=("_f_from_table",), elsewhere="qf f.ppf f.inv")
def f_critical(level: Value, df1: Value, df2: Value) -> float:
    """The F value with `level` of the area below it."""
    return distributions.f_critical(number(level), number(df1), number(df2))


@distribution
def _f_from_table(level: Value, df1: Value, df2: Value) -> float:
    return round_to(f_critical(level, df1, df2), 2)


@function(
    "Distributions", forms=("_normal_from_table",), elsewhere="pnorm norm.cdf normdist norm.dist norm.s.dist normalcdf"
)
def normal_cdf(x: Value, mean: Value = 0, sd: Value = 1) -> float:
    """The area below `x`."""
    return distributions.normal_cdf((number(x) - number(mean)) / number(sd))


@distribution
def _normal_from_table(x: Value, mean: Value = 0, sd: Value = 1) -> float:
    z = (x - mean) / sd
    return round_to(distributions.normal_cdf(round_to(z, 2)), 4) if abs(z) < _Z_TABLE_END else normal_cdf(z)


@function("Distributions", forms=("_z_p_from_table",), traits=Trait.P_VALUE, elsewhere="norm.sf")
def z_p_value(z: Value, tail: Value = "two") -> float:
    """The two-sided p-value; `tail` may be "upper" or "lower"."""
    return distributions.tail_area(normal_cdf, number(z), tail)


@distribution
def _z_p_from_table(z: Value, tail: Value = "two") -> float:
    return distributions.tail_area(_normal_from_table, z, tail)


@function("Distributions", traits=Trait.P_VALUE, elsewhere="chi2.sf chidist chisq.dist.rt")
def chisq_p_value(x: Value, df: Value) -> float:
    """The area above a chi-square statistic."""
    return distributions.chisq_p_value(number(x), number(df))


@function("Distributions", elsewhere="qnorm norm.ppf norminv norm.inv norm.s.inv invnorm")
def normal_quantile(area: Value) -> float:
    """The z with that area below it."""
    return distributions.normal_quantile(number(area))
