"""A mistake costs points once: it is followed into the later parts that it reaches, and may be repeated for free."""

from collections.abc import Hashable, Iterable, Iterator

from hwgen.marking.naming.changes import Change
from hwgen.marking.naming.diagnosis import Diagnosis, Match
from hwgen.marking.working import Assumption, Working, same_working

# Mistakes with different names that come from one misunderstanding.
_RELATED = (
    ("wrong degrees of freedom", "wrong divisor", "divided by n"),
    ("x and y swapped", "upside down", "quantities swapped"),
    ("other tail", "complement", "opposite event"),
    ("one tail", "one-sided p-value"),
    ("sign", "subtracted backward", "groups swapped", "residual reversed"),
    ("variance for sd", "no square root"),
    ("sd for variance", "not squared"),
    ("no intercept", "constant left out"),
)
_FIRST_OF_KIND = {name: names[0] for names in _RELATED for name in names}
# These say nothing of what was misunderstood, so they repeat only where they are about the same sort of piece.
_VAGUE = frozenset({"term left out", "factor left out", "not divided", "another number", "not scaled"})
# These use a number as it stands, such as an hourly rate for another length of time. They repeat with the same number.
_UNSCALED = frozenset({"factor left out", "not divided", "not scaled"})


def lasting(diagnosis: Diagnosis, matches: Iterable[Match]) -> Iterator[Assumption]:
    """List the ways in which these mistakes may reach later parts."""
    label = diagnosis.item.label
    for match in matches:
        yield from (Assumption(label, swaps, say=same_working(label)) for swaps in match.mistake.lasting_swaps)


def suspected(working: Working) -> Iterator[Assumption]:
    """List what may lie behind the earlier wrong answers. A later answer has to confirm it."""
    for diagnosis in working.diagnoses:
        yield from lasting(diagnosis, diagnosis.matches)


def repeated(diagnosis: Diagnosis, working: Working) -> tuple[str, Match] | None:
    """Find a mistake in this answer that an earlier answer has been charged for, with that answer's label."""
    for earlier in working.diagnoses:
        made = {kind for match in earlier.matches for kind in _kinds(match)}
        for match in diagnosis.matches if made else ():
            if not made.isdisjoint(_kinds(match)):
                return earlier.item.label, match
    return None


def _kinds(match: Match) -> Iterator[Hashable]:
    """List what two mistakes may share to be the same one. An author's mistake belongs to its part alone."""
    mistake = match.mistake
    if mistake.name in _UNSCALED and isinstance(mistake.say, Change) and mistake.say.new.op == "name":
        yield "not scaled", mistake.say.new
    if mistake.name in _VAGUE and isinstance(mistake.say, Change):
        yield mistake.name, *((piece.op, piece.value) for piece in mistake.say.about)
    elif not mistake.authored:
        yield _FIRST_OF_KIND.get(mistake.name, mistake.name)
