"""Following a student's errors through counts, two-way tables, logistic models, and AIC and BIC."""

import pytest

from hwgen.marking.rules import Rule
from tests.marking.sheets import marks, verdicts

# 16 choose 4 is 1820, 21 × 36 = 756 committees have two of each, and 16 × 15 × 14 = 3360.
COMMITTEE = """
    title: T
    values: {women: 'integer(6, 26)', men: 'integer(6, 26)', size: 'integer(4, 7)'}
    original: {women: 7, men: 9, size: 4}
    text: '{{ women }} {{ men }} {{ size }}'
    parts:
      total: {ask: Q, kind: integer, answer: 'choose(women + men, size)'}
      ways: {ask: Q, kind: integer, answer: 'choose(women, 2) * choose(men, size - 2)'}
      officers: {ask: Q, kind: integer, answer: 'permutations(women + men, 3)'}
"""

# The totals are 50 and 70 by row, and 55 and 65 by column, so the expected counts are 22.917, 27.083, 32.083 and
# 37.917. Each is 7.083 from its count, and the statistic is 6.929.
TABLE = """
    title: T
    values:
      observed: '[[integer(25, 70), integer(15, 50)], [integer(15, 50), integer(25, 70)]]'
      expected: expected_counts(observed)
    original: {observed: [[30, 20], [25, 45]]}
    text: '{{ two_way_table(observed, ["A", "B"], ["C", "D"]) }}'
    parts:
      first: {ask: Q, answer: 'expected[0, 0]', decimals: 3}
      second: {ask: Q, answer: 'expected_counts(observed)[0, 1]', decimals: 3}
      statistic: {ask: Q, answer: chisq_statistic(observed), decimals: 3}
      last: {ask: Q, answer: 'expected[1, 1]', decimals: 3}
"""

# The line is 1.75 + 0.85 x with SSE = 3.1, so the log-likelihood is -2.5 (ln(2π × 0.62) + 1) = -5.8996. With three
# parameters, AIC is 17.799 and BIC is 11.799 + 3 ln 5 = 16.628.
LINE = """
    title: T
    values:
      n: integer(5, 12)
      x: round(uniform(1, 20, size=n), 1)
      y: round(normal(x, 3), 1)
      model: fit("y ~ x", frame(x=x, y=y))
      printed: {is: log_likelihood(model), decimals: 3}
    original: {n: 5, x: [1, 3, 5, 7, 9], y: [3, 3, 7, 8, 9]}
"""
CRITERIA = """
      aic_value: {ask: Q, answer: aic(model), decimals: 3}
      bic_value: {ask: Q, answer: bic(model), decimals: 3}
      average: {ask: Q, answer: mean(y) / 7, decimals: 4}
"""
OWN_FIT = f"""{LINE}
    text: '{{{{ table(x=x, y=y) }}}}'
    parts:
      log_l: {{ask: Q, answer: log_likelihood(model), decimals: 3}}{CRITERIA}"""
PRINTED_FIT = f"""{LINE}
    text: '{{{{ n }}}} {{{{ printed }}}} {{{{ table(y=y) }}}}'
    parts:{CRITERIA}"""

# The odds are 1/3 at x = 0 and 3/2 at x = 1, so the intercept is -1.0986, and the slope is ln 4.5 = 1.5041 with a
# standard error of √(1/10 + 1/30 + 1/24 + 1/16) = 0.48734.
LOGISTIC = """
    title: T
    values:
      w: integer(10, 60, size=4)
      model: fit_logistic("y ~ x", frame(x=[0, 0, 1, 1], y=[1, 0, 1, 0]), w)
    original: {w: [10, 30, 24, 16]}
    text: '{{ coef_table(model, columns=["estimate", "std_error"]) }}'
    parts:
      logit: {ask: Q, answer: 'log_odds(model, x=2)', decimals: 3}
      chance: {ask: Q, answer: 'predict(model, x=2)', decimals: 3}
      ratio: {ask: Q, answer: 'exp(coef(model)["x"])', decimals: 2}
      ci: {ask: Q, kind: interval, answer: 'exp(confint(model, "x"))', decimals: 2}
"""

# The mean is 7.5, P(X = 6) = 0.1367, and 1 - exp(-2.5 / 3) = 0.565.
CALLS = """
    title: T
    values:
      rate: round(uniform(1.1, 4.9), 1)
      hours: integer(2, 5)
      k: integer(2, 12)
      minutes: integer(5, 50)
    original: {rate: 2.5, hours: 3, k: 6, minutes: 20}
    text: '{{ rate }} {{ hours }} {{ k }} {{ minutes }}'
    parts:
      mu: {ask: Q, answer: rate * hours, decimals: 1}
      exactly: {ask: Q, answer: 'poisson_pmf(k, mu)', decimals: 4}
      some: {ask: Q, answer: '1 - poisson_pmf(0, rate * minutes / 60)', decimals: 3}
"""

# The mean is 0.33 + 2 × 0.26 = 0.85, the mean of the squares is 1.37, and the variance is 0.6475.
VARIABLE = """
    title: T
    values:
      p0: round(uniform(0.1, 0.5), 2)
      p1: round(uniform(0.1, 0.4), 2)
      chances: '[p0, p1, 1 - p0 - p1]'
    original: {p0: 0.41, p1: 0.33}
    text: '{{ p0 }} {{ p1 }}'
    parts:
      p2: {ask: Q, answer: 1 - p0 - p1, decimals: 2}
      mu: {ask: Q, answer: 'expected_value([0, 1, 2], chances)', decimals: 3}
      variance: {ask: Q, answer: 'distribution_var([0, 1, 2], chances)', decimals: 4}
"""

# Four small numbers, each of which one student in four shares.
FEW_VALUES = """
    title: T
    values: {x: 'integer(11, 99)', a: 'integer(3, 6)', b: 'integer(3, 6)', c: 'integer(3, 6)', d: 'integer(3, 6)'}
    original: {x: 40, a: 3, b: 5, c: 6, d: 5}
    text: '{{ x }} {{ a }} {{ b }} {{ c }} {{ d }}'
    parts:
      root: {ask: Q, answer: sqrt(x), decimals: 2}
      by_a: {ask: Q, answer: root * a, decimals: 2}
      by_b: {ask: Q, answer: root * b, decimals: 2}
      by_c: {ask: Q, answer: root * c, decimals: 2}
      by_d: {ask: Q, answer: root * d, decimals: 2}
"""

# The margin is 1.96 × 12 / 6 = 3.92, so the interval is 50.48 to 58.32, which leaves 50 outside.
DECISION = """
    title: T
    values: {xbar: 'round(uniform(50, 58), 1)', s: 'round(uniform(8, 16), 1)'}
    original: {xbar: 54.4, s: 12}
    text: '{{ xbar }} {{ s }}'
    parts:
      margin: {ask: Q, answer: 1.96 * s / 6, decimals: 3}
      ci: {ask: Q, kind: interval, center: xbar, margin: margin, decimals: 2}
      decision:
        ask: Q
        kind: choice
        shuffle: false
        options: {reject: {text: Reject, when: xbar - 50 > margin}, keep: {text: Keep, when: xbar - 50 <= margin}}
"""


@pytest.mark.parametrize(
    ("problem", "typed", "expected"),
    [
        (OWN_FIT, ["-5.900", "17.799", "16.628"], "correct correct correct"),
        # 6 + 14.246, and 4.828 + 14.246; then the same with two parameters, as statsmodels counts them.
        (OWN_FIT, ["-7.123", "20.246", "19.074", "0.8571"], "wrong carried carried correct"),
        (OWN_FIT, ["-7.123", "18.246", "17.465", "0.8571"], "wrong carried carried correct"),
        (OWN_FIT, ["-7.123", "20.546", "19.974", "0.8571"], "wrong wrong wrong correct"),
        # The first term is 4.5² / 25.5 = 0.7941 in place of 2.1894.
        (TABLE, ["25.500", "27.083", "5.534", "37.917"], "wrong correct carried correct"),
        # exp(1.2) / (1 + exp(1.2)) = 0.7685.
        (LOGISTIC, ["1.200", "0.769", "4.50", "1.73 to 11.70"], "wrong carried correct correct"),
        # 1.37 - 0.9², and then the sum of p (x - 0.9)².
        (VARIABLE, ["0.26", "0.900", "0.5600"], "correct wrong carried"),
        (VARIABLE, ["0.26", "0.900", "0.6500"], "correct wrong carried"),
    ],
)
def test_an_earlier_answer_reaches_the_inside_of_a_function(problem, typed, expected):
    assert verdicts(problem, *typed) == expected


def test_an_answer_that_needed_no_rounding_leaves_no_room_in_the_next():
    assert verdicts(VARIABLE, "0.26", "0.857") == "correct wrong"


@pytest.mark.parametrize(
    ("problem", "typed", "copy", "printed"),
    [
        # 17 choose 4, 28 × 36, and 17 × 16 × 15.
        (COMMITTEE, ["2380", "1008", "4080"], "8", "7"),
        # The totals become 50 and 79, and 55 and 74, of 129. The statistic is 129 × 1120² / (50 × 79 × 55 × 74).
        (TABLE, ["21.318", "28.682", "10.065", "45.318"], "54", "45"),
        (PRINTED_FIT, ["19.800", "18.628", "0.8571"], "-6.900", "-5.900"),
    ],
)
def test_a_miscopied_count_or_entry_costs_points_once(problem, typed, copy, printed):
    first, *later = marks(problem, *typed)
    assert first.verdict == "wrong"
    assert {mark.verdict for mark in later} - {"correct"} == {"carried"}
    assert later[0].rule == Rule.INFERRED
    assert f"fit the number {copy}, but your problem has {printed}." in later[0].message.replace("−", "-")


def test_the_answers_must_fit_the_same_miscopy():
    # 8 women in the first part, and 9 in the second.
    assert verdicts(COMMITTEE, "2380", "1296", "3360") == "wrong wrong correct"


def test_a_choice_follows_a_miscopied_number_but_no_other_inference():
    assert verdicts(DECISION, "3.920", "47.48 to 55.32", "B") == "correct wrong carried"  # 51.4 for 54.4
    assert verdicts(DECISION, "3.920", "47.81 to 55.65", "B") == "correct wrong wrong"


@pytest.mark.parametrize(
    ("problem", "typed", "expected", "words"),
    [
        (OWN_FIT, ["-5.900", "11.800", "11.800"], "correct wrong carried", "left out the penalty"),
        (OWN_FIT, ["-5.900", "-5.800", "-6.972"], "correct wrong carried", "lost a minus sign"),
        (OWN_FIT, ["-5.900", "11.900", "10.728"], "correct wrong carried", "did not double"),
        (OWN_FIT, ["-5.900", "13.800", "13.409"], "correct wrong carried", "only the slopes"),
        # 1 + 1 + 100 / 35 + 100 / 35 = 7.714.
        (TABLE, ["25.000", "25.000", "7.714", "35.000"], "wrong carried carried carried", "total equally"),
        (TABLE, ["27.500"], "wrong", "each column"),
        # 10^1.9095 = 81.2, and 10^1.5041 = 31.92.
        (LOGISTIC, ["1.910", "0.988", "31.92"], "correct wrong carried", "raised 10"),
        # The hourly rate throughout: P(X = 6) = 0.0278, and 1 - exp(-2.5) = 0.918.
        (CALLS, ["2.5", "0.0278", "0.918"], "wrong carried carried", "multiply by 3"),
        (CALLS, ["7.5", "0.1367", "0.918"], "correct correct wrong", "used 2.5 as it is"),
        # exp(-7.5) × 7.5^6 / 6, and 0.8333 exp(-0.8333).
        (CALLS, ["7.5", "16.4062"], "correct wrong", "factorial of 6"),
        (CALLS, ["7.5", "0.1367", "0.362"], "correct correct wrong", "exactly one"),
        (VARIABLE, ["0.26", "0.850", "0.5200"], "correct correct wrong", "square of the mean"),
    ],
)
def test_a_mistake_is_named_and_charged_once(problem, typed, expected, words):
    found = marks(problem, *typed)
    assert " ".join(mark.verdict for mark in found) == expected
    assert words in next(mark.message for mark in found if mark.verdict == "wrong")


def test_answers_that_vary_little_show_own_work_together():
    assert verdicts(FEW_VALUES, "7.13", "21.39", "35.65", "42.78", "35.65") == "wrong carried carried carried carried"
    # A classmate who shares two of the four numbers.
    assert verdicts(FEW_VALUES, "7.13", "21.39", "35.65", "21.39", "21.39") == "wrong wrong wrong wrong wrong"


def test_another_method_is_no_evidence_of_own_work():
    assert verdicts(OWN_FIT, "-7.123", "18.246") == "wrong wrong"


def test_no_power_of_ten_is_named_where_the_answer_is_about_0():
    # From a mean of 75, six calls have a probability of about 7e-25.
    assert "power of ten" not in marks(CALLS, "75", "0.2345")[1].mistakes
