"""Slips of the hand, which follow from no misconception."""

from random import Random

from .answers import Answer


def miscalculated(answer: Answer, random: Random) -> tuple[float, ...]:
    """Give a believable wrong result: 5% to 40% out, or a count that is out by 1 or 2."""
    if answer.part.kind == "integer":
        return (answer.values[0] + random.choice([-2, -1, 1, 2]),)
    error = random.choice([-1, 1]) * random.uniform(0.05, 0.4)
    if answer.part.kind == "interval":
        low, high = answer.values
        return low + error * (high - low), high + error * (high - low)
    (value,) = answer.values
    if abs(value) < 1 <= abs(value * (1 + error)):  # it may be a probability or a correlation
        error = -error
    return (value * (1 + error),)


def miscopied(text: str, random: Random) -> str:
    """Misread one digit after the first, or swap it with the next; in a one-figure number, misread that figure."""
    digits = [i for i, character in enumerate(text) if character.isdigit()]
    first = next((i for i in digits if text[i] != "0"), digits[-1])
    at = random.choice([i for i in digits if i > first] or [first])
    characters = list(text)
    if at + 1 in digits and text[at] != text[at + 1] and random.random() < 0.5:
        characters[at], characters[at + 1] = text[at + 1], text[at]
    else:
        characters[at] = random.choice([digit for digit in "123456789" if digit != text[at]])
    return "".join(characters)
