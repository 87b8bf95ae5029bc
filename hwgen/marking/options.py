"""Marking a choice or a select-all part."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from hwgen.errors import HwgenError
from hwgen.expressions.values import Value
from hwgen.marking.carrying.guards import absurd_sources, too_far_out
from hwgen.marking.carrying.inference import inferred
from hwgen.marking.mark import Finding
from hwgen.marking.rules import Rule
from hwgen.marking.working import Own, Route, Working, follows_from
from hwgen.reading.answer import Answer, Selection
from hwgen.spec.policy import Credit
from hwgen.spec.prose.text import Text
from hwgen.variants.paper import Item


def as_selection(outcome: Value) -> tuple[str, ...]:
    """Give the result of a choice's step, which is one name or several, as a key holds it."""
    return (outcome,) if isinstance(outcome, str) else tuple(outcome)


def mark_options(item: Item, answer: Answer, working: Working, credit: Credit) -> Finding:
    assert isinstance(answer, Selection)
    part, order = item.part, item.variant.orders[item.part.name]
    picked = {order[ord(letter) - ord("A")] for letter in answer.letters}
    chosen = tuple(name for name in part.options if name in picked)
    finding = _judge(item, chosen, working, credit)
    working.answers[part.name] = Own(item.label, [chosen[0] if part.pick_one else chosen], finding.verdict == "correct")
    return finding


def _judge(item: Item, chosen: tuple[str, ...], working: Working, credit: Credit) -> Finding:
    if chosen in item.key.selections:
        return Finding("correct", credit.correct, rule=Rule.RIGHT_CHOICE)
    routes = [route for route in working.routes(item.part) if chosen in _following(item, route)]
    for route in routes or _from_miscopies(item, chosen, working):
        if not route.faulty:
            return Finding("correct", credit.correct, rule=Rule.FAIR_WORKING)
        if not absurd_sources(route):
            say = route.assumption.say if route.assumption else Text(follows_from(route.faulty))
            return Finding("carried", credit.carried, (say,), rule=Rule.CARRIED)
    if routes:
        return Finding("wrong", credit.wrong, (Text(too_far_out(absurd_sources(routes[0])[0])),), rule=Rule.NOT_CARRIED)
    right = item.key.selections[0]
    amiss = [name for name in chosen if name not in right]
    missed = [] if item.part.pick_one else [name for name in right if name not in chosen]
    mistakes = (*(f"chose {name}" for name in amiss), *(f"missed {name}" for name in missed))
    return Finding("wrong", credit.wrong, tuple(_remarks(item, amiss, missed)), mistakes, rule=Rule.WRONG_CHOICE)


def _from_miscopies(item: Item, chosen: tuple[str, ...], working: Working) -> Iterator[Route]:
    """List the routes to this choice from a miscopied number that an earlier answer points to.

    A choice is too easily met by chance to confirm any looser inference.
    """
    for assumption in takewhile(lambda each: each.infer_again, inferred(item.part, working)):
        route = working.route_assuming(item.part, assumption)
        if route and chosen in _following(item, route):
            yield route


def _following(item: Item, route: Route) -> Iterator[tuple[str, ...]]:
    """List the choices that follow from the answers just as they were typed, by each method.

    Half a unit either side of a slope of 0 would justify any option.
    """
    for fair in route.fair.by_each_method(item.part.name):
        with suppress(HwgenError):
            yield as_selection(fair.nominal(item.part.name))


def _remarks(item: Item, amiss: list[str], missed: list[str]) -> Iterator[Text]:
    """Give the author's remark on each option that is wrong. Where there may be several, each has its letter."""
    for name in item.variant.orders[item.part.name]:
        if (name in amiss or name in missed) and (say := item.part.options[name].say):
            if not item.part.pick_one:
                (letter,) = item.variant.letters(item.part, (name,))
                yield Text(f"You chose {letter}:" if name in amiss else f"You did not choose {letter}:")
            yield say
