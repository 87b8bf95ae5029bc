"""Marking a p-value that is given as a bound, such as "<0.001", or as a bracket between two columns of a table."""

from hwgen.marking.carrying.guards import absurd_sources, is_believable, too_far_out
from hwgen.marking.mark import Finding
from hwgen.marking.rules import Rule
from hwgen.marking.working import Own, Route, Working, follows_from
from hwgen.spec.policy import Credit
from hwgen.spec.prose.text import Text
from hwgen.variants.key import Key, Range
from hwgen.variants.paper import Item

_VANISHING = 1e-100
"""No homework statistic gives a p-value below this, unless a mistake explains it."""


def mark_p_value_range(item: Item, low: float, high: float, working: Working, credit: Credit) -> Finding:
    """Mark the claim that the p-value lies between `low` and `high`."""
    name = item.part.name
    routes = (
        [] if _holding(item.key, low, high) else [r for r in working.routes(item.part) if _holding(r.key, low, high)]
    )
    for key in (item.key, *(route.key for route in routes if not route.faulty)):
        if fair := _holding(key, low, high):
            held = [min(max(p, low), high) for p in (key.exact[0], fair.least, fair.most)]
            working.answers[name] = Own(item.label, list(held), correct=True)
            return Finding("correct", credit.correct, rule=Rule.TRUE_BOUND)
    # A later choice follows from any p-value in the stretch that was claimed.
    working.answers[name] = Own(item.label, [(low + high) / 2], correct=False)
    if route := next(filter(_could_be_honest, routes), None):
        say = route.assumption.say if route.assumption else Text(follows_from(route.faulty))
        return Finding("carried", credit.carried, (say,), followed=route.key.ranges, rule=Rule.CARRIED)
    if routes:
        label = (absurd_sources(routes[0]) or routes[0].faulty)[0]
        return Finding("wrong", credit.wrong, (Text(too_far_out(label)),), rule=Rule.NOT_CARRIED)
    say = Text("The p-value is not in that range." if low else "The p-value is not that small.")
    return Finding("wrong", credit.wrong, (say,), rule=Rule.OUTSIDE)


def _holding(key: Key, low: float, high: float) -> Range | None:
    """Find the fair p-values that bear the claim out."""
    return next((fair for fair in key.accepted(0) if fair.least <= high and low <= fair.most), None)


def _could_be_honest(route: Route) -> bool:
    """Say whether real working may lie behind a claim that is as easy to type as 0."""
    return not absurd_sources(route) and (route.key.exact[0] > _VANISHING or is_believable(route))
