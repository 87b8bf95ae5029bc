"""A chi-square test of goodness of fit to a ratio, by the critical value."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD, LESS_ONE, MISSING, SIZE

DESCRIPTIONS = {
    "df_from_sample_size": rf"{LESS_ONE}|{SIZE}|categor|{INSTEAD}",
    "cell_left_out": rf"\bterm|\bcell|categor|{MISSING}",
    "not_divided": rf"divi[ds]|denominator|expected|{MISSING}",
}
PHRASES = {
    "purple_smooth": "Purple smooth #",
    "purple_wrinkled": "Purple wrinkled #",
    "yellow_smooth": "Yellow smooth #",
    "yellow_wrinkled": "Yellow wrinkled #",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""

    def term(observed: float, expected: float) -> float:
        gap = c.step(observed - expected)
        top = c.step(gap**2, not_squared=abs(gap))
        return c.step(top / expected, over_observed=top / observed, not_divided=top)

    seen = [g.purple_smooth, g.purple_wrinkled, g.yellow_smooth, g.yellow_wrinkled]
    total = sum(seen)
    shares = c.either([9 / 16, 3 / 16, 3 / 16, 1 / 16], equal_expected=[1 / 4] * 4)
    expected = [*(c.step(total * share) for share in shares[:3]), c.answer("smallest", total * shares[3])]
    terms = [term(*pair) for pair in zip(seen, expected, strict=True)]
    chi2 = c.answer("chi2", sum(terms), cell_left_out=sum(terms[:3]))
    df = c.answer("df", 3, wrong_df=4, df_from_sample_size=total - 1)
    alpha = g.level / 100
    area = c.either(alpha, other_tail=1 - alpha, two_tails=alpha / 2, wrong_level=0.05)
    critical = c.answer("critical", c.chi_square_star(area, df))
    c.choose("decision", "reject" if chi2 > critical else "keep")
