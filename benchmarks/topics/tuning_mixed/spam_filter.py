"""Total probability, and Bayes' rule applied twice."""

from types import SimpleNamespace

from ..calculator import Calculator
from ..descriptions import INSTEAD, MISSING

DESCRIPTIONS = {
    "prior_not_updated": rf"prior|updat|original|first (check|filter|test)|earlier|posterior|{INSTEAD}",
    "base_rate_ignored": rf"prior|base rate|weigh|prevalence|multipl|{MISSING}",
    "pass_rate_for_false_alarm": rf"complement|(1|one|100) ?(minus|[-−])|from (1|one)\b|specificity|false|{INSTEAD}",
}


def work(c: Calculator, g: SimpleNamespace) -> None:
    """Answer each part in turn."""
    prior, hit = g.junk / 100, g.caught / 100
    alarm = c.either(g.false_alarm / 100, pass_rate_for_false_alarm=1 - g.false_alarm / 100)
    junk, genuine = c.either((prior, 1 - prior), base_rate_ignored=(1, 1))
    true_flag, false_flag, missed = c.step(junk * hit), c.step(genuine * alarm), c.step(junk * (1 - hit))
    flagged = c.answer("flagged", true_flag + false_flag, branch_missing=true_flag)
    posterior = c.answer("posterior", true_flag / flagged, reversed_condition=hit, joint_for_conditional=true_flag)
    passed = c.step(1 - flagged, no_complement=flagged)
    c.answer("slipped", missed / passed, reversed_condition=1 - hit, joint_for_conditional=missed)
    c.answer("wrong", missed + false_flag)
    start = c.either(posterior, prior_not_updated=prior)
    junk, genuine = c.either((start, 1 - start), base_rate_ignored=(1, 1))
    top, other = c.step(junk * g.caught_again / 100), c.step(genuine * g.alarm_again / 100)
    twice = c.answer("twice", top / (top + other), reversed_condition=g.caught_again / 100, joint_for_conditional=top)
    c.choose("verdict", "delete" if twice > g.bar / 100 else "hold")
