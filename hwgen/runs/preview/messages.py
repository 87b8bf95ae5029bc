"""What students will be told of each wrong answer that a part recognises, for its author to read."""

from dataclasses import dataclass
from decimal import Decimal

from markupsafe import Markup

from hwgen.render.view import PartView
from hwgen.variants.mistakes import known_mistakes


@dataclass(frozen=True)
class Message:
    answer: str
    """The answer that brings it."""
    say: Markup
    built_in: bool = False
    """Whether hwgen knows the mistake by itself."""


def messages_of(shown: PartView) -> list[Message]:
    """List the messages of a part's options and mistakes, with this student's numbers."""
    item, writer = shown.item, shown.writer
    part, variant, messages = item.part, item.variant, []
    for name in variant.orders.get(part.name, ()):
        (letter,), is_right = variant.letters(part, (name,)), name in item.key.selections[0]
        if part.options[name].say and not (is_right and part.pick_one):
            answer = f"{letter} left out" if is_right else letter
            messages.append(Message(answer, writer.html(part.options[name].say, inline=True)))
    built_in: dict[Markup, list[str]] = {}
    taken: set[str] = set()
    for mistake in known_mistakes(variant.problem, part):
        typed = [part.precision.text(x) for x in mistake.ends(part, variant.fair) or ()]
        passes = all(Decimal(end) in accepted for end, accepted in zip(typed, item.key.ranges, strict=False))
        answer = " to ".join(typed).replace(".", writer.mark)
        say = writer.html(mistake.say, inline=True)
        if mistake.authored:
            messages.append(Message("other numbers were drawn" if passes else answer, say))
        elif not passes and answer not in taken:
            built_in.setdefault(say, []).append(answer)
        taken.add(answer)
    return [*messages, *(Message(" or ".join(answers), say, built_in=True) for say, answers in built_in.items())]
