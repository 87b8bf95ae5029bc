"""Marking a choice or a select-all part."""

from hwgen.marking.mark import Finding
from hwgen.marking.working import Own, Working, follows_from
from hwgen.reading.answer import Answer, Selection
from hwgen.spec.policy import Credit
from hwgen.spec.text import Text
from hwgen.variants.paper import Item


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
        return Finding("correct", credit.correct)
    for route in working.routes(item.part):
        # Only the answers as typed count: half a unit either side of a slope of 0 would justify any option.
        if chosen == route.key.selections[0]:
            if not route.faulty:
                return Finding("correct", credit.correct)
            return Finding("carried", credit.carried, (Text(follows_from(route.faulty)),))
    right = item.key.selections[0]
    amiss = [name for name in chosen if name not in right]
    missed = [] if item.part.pick_one else [name for name in right if name not in chosen]
    says = tuple(filter(None, (item.part.options[name].say for name in (*amiss, *missed))))
    return Finding("wrong", credit.wrong, says, (*(f"chose {n}" for n in amiss), *(f"missed {n}" for n in missed)))
