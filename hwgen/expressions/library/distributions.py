"""Critical values and tail areas of the normal, t, chi-square and F distributions, exact and from printed tables."""

from collections.abc import Callable

from hwgen.expressions import printed_tables
from hwgen.expressions.function import Trait, family, function
from hwgen.expressions.values import Value, number
from hwgen.stats import distributions

Lookup = Callable[..., float]
"""An exact calculation, or a reading from a printed table."""


@family(
    "Distributions",
    distributions.normal_cdf,
    forms=printed_tables.NORMAL_AREA,
    elsewhere="pnorm norm.cdf normdist norm.dist norm.s.dist normalcdf",
)
def _normal_cdf(area_below: Lookup) -> Lookup:
    def normal_cdf(x: Value, mean: Value = 0, sd: Value = 1) -> float:
        """The area below `x`."""
        return area_below((number(x) - number(mean)) / number(sd))

    return normal_cdf


@family(
    "Distributions",
    distributions.normal_quantile,
    forms=printed_tables.NORMAL_QUANTILE,
    elsewhere="qnorm norm.ppf norminv norm.inv norm.s.inv invnorm",
)
def _normal_quantile(z_for: Lookup) -> Lookup:
    def normal_quantile(area: Value, mean: Value = 0, sd: Value = 1) -> float:
        """The value with that area below it."""
        return number(mean) + number(sd) * z_for(number(area))

    return normal_quantile


@family(
    "Distributions", distributions.normal_quantile, forms=printed_tables.NORMAL_QUANTILE, traits=Trait.CRITICAL_VALUE
)
def _z_critical(z_for: Lookup) -> Lookup:
    def z_critical(level: Value) -> float:
        """z* for a two-sided interval."""
        return -z_for(distributions.outer_tail(number(level)))

    return z_critical


@family(
    "Distributions",
    distributions.normal_cdf,
    forms=printed_tables.NORMAL_AREA,
    traits=Trait.P_VALUE,
    elsewhere="norm.sf",
)
def _z_p_value(area_below: Lookup) -> Lookup:
    def z_p_value(z: Value, tail: Value = "two") -> float:
        """The two-sided p-value; `tail` may be "upper" or "lower"."""
        return distributions.tail_area(area_below, number(z), tail)

    return z_p_value


@family(
    "Distributions",
    distributions.t_critical,
    forms=printed_tables.T_CRITICAL,
    traits=Trait.CRITICAL_VALUE,
    elsewhere="tinv t.inv.2t",
)
def _t_critical(critical: Lookup) -> Lookup:
    def t_critical(level: Value, df: Value) -> float:
        """t* for a two-sided interval: `t_critical(0.95, 8)` is 2.306."""
        return critical(number(level), number(df))

    return t_critical


@family(
    "Distributions",
    distributions.t_critical,
    forms=printed_tables.T_CRITICAL,
    traits=Trait.CRITICAL_VALUE,
    elsewhere="qt t.ppf t.inv invt",
)
def _t_quantile(critical: Lookup) -> Lookup:
    def t_quantile(area: Value, df: Value) -> float:
        """The t with that area below it, as for a one-sided test: `t_quantile(0.95, 8)` is 1.860."""
        distributions.check_area(number(area))
        if area == 0.5:
            return 0.0
        size = critical(abs(2 * area - 1), number(df))
        return size if area > 0.5 else -size

    return t_quantile


@function("Distributions", elsewhere="pt t.cdf t.dist tcdf")
def t_cdf(t: Value, df: Value) -> float:
    """The area below `t`."""
    return distributions.t_p_value(number(t), number(df), "lower")


@function("Distributions", traits=Trait.P_VALUE, elsewhere="t.sf tdist t.dist.2t t.dist.rt")
def t_p_value(t: Value, df: Value, tail: Value = "two") -> float:
    """The two-sided p-value; `tail` may be "upper" or "lower"."""
    return distributions.t_p_value(number(t), number(df), tail)


@family(
    "Distributions",
    distributions.chisq_critical,
    forms=printed_tables.CHISQ_CRITICAL,
    traits=Trait.CRITICAL_VALUE,
    elsewhere="qchisq chi2.ppf chisq.inv chiinv",
)
def _chisq_critical(critical: Lookup) -> Lookup:
    def chisq_critical(level: Value, df: Value) -> float:
        """The chi-square value with `level` of the area below it: `chisq_critical(0.95, 1)` is 3.841."""
        return critical(number(level), number(df))

    return chisq_critical


@function("Distributions", elsewhere="pchisq chi2.cdf chisq.dist")
def chisq_cdf(x: Value, df: Value) -> float:
    """The area below `x`."""
    return distributions.chisq_cdf(number(x), number(df))


@function("Distributions", traits=Trait.P_VALUE, elsewhere="chi2.sf chidist chisq.dist.rt")
def chisq_p_value(x: Value, df: Value) -> float:
    """The area above a chi-square statistic."""
    return distributions.chisq_p_value(number(x), number(df))


@family(
    "Distributions",
    distributions.f_critical,
    forms=printed_tables.F_CRITICAL,
    traits=Trait.CRITICAL_VALUE,
    elsewhere="qf f.ppf f.inv",
)
def _f_critical(critical: Lookup) -> Lookup:
    def f_critical(level: Value, df1: Value, df2: Value) -> float:
        """The F value with `level` of the area below it."""
        return critical(number(level), number(df1), number(df2))

    return f_critical


@function("Distributions", traits=Trait.P_VALUE, elsewhere="pf f.sf fdist f.dist.rt")
def f_p_value(f: Value, df1: Value, df2: Value) -> float:
    """The area above `f`."""
    return distributions.f_p_value(number(f), number(df1), number(df2))
