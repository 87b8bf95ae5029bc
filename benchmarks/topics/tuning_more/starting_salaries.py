"""Multiple regression and prediction, with software."""

from types import SimpleNamespace

import numpy as np

from ..calculator import Calculator
from ..software import fit, t_above

DESCRIPTIONS = {
    "divided_again": r"root|divi[ds]|sample size|already",
    "one_for_mean": r"prediction|mean response|single|individual|new observation",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    predictors, at = [g.grades, g.months, g.offers], [g.her_grades, g.her_months, g.her_offers]
    if c.makes("left_out"):
        predictors, at = predictors[:2], at[:2]
    model = fit(g.salary, *predictors)
    b = c.answer("b", model.b[1])
    se = c.step(model.se[1])
    t = c.answer("t", b / se, upside_down=se / b, divided_again=b / (se / np.sqrt(len(g.salary))))
    tail = c.step(t_above(abs(t), model.df), z_for_t=c.area_below(-abs(t)))
    c.decide("decision", c.answer("p", 2 * tail, one_tail=tail))
    terms = sum(c.step(slope * x) for slope, x in zip([b, *map(c.step, model.b[2:])], at, strict=True))
    prediction = c.answer("prediction", c.step(model.b[0]) + terms, no_intercept=terms)
    c.answer("residual", g.her_salary - prediction, sign=prediction - g.her_salary)
    h = model.leverage(*at)
    se = c.step(model.sigma * np.sqrt(h), one_for_mean=model.sigma * np.sqrt(1 + h))
    c.interval("ci", prediction, c.t_star(0.95, model.df) * se, z_for_t=1.96 * se)
