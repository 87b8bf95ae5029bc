"""Mistakes that take one number of the problem for another."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations, zip_longest

from hwgen.expressions.mistake_rules.rule import filled, matched
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Named, bare
from hwgen.marking.by_hand.pilots import Pilots, same_numbers
from hwgen.marking.naming.changes import Change, Likelihood

_MOST_AT_HAND = 16
"""With more numbers than this to mix up, some mix-up fits nearly any answer, so it would name nothing."""


def other_numbers(node: Node, at_hand: Sequence[Node], pilots: Pilots) -> Iterator[Change]:
    """List the other numbers that a student may have used in the place of this one, or of its divisor."""
    if node.op == "/" and pilots.varies(node.args[1]) and pilots.is_number(node.args[1]):
        for other in at_hand[:_MOST_AT_HAND]:
            say, new = "You divided by {} instead of {}.", Node("/", args=(node.args[0], other))
            yield Change("wrong denominator", Likelihood.RARE, node, new, say, (other, node.args[1]))
    if (node.op in ("name", "index") or node.calls("quantile", "len")) and pilots.is_number(node):
        for other in at_hand[:_MOST_AT_HAND]:
            if other.op != "+":
                yield Change(
                    "another number", Likelihood.RARE, node, other, "You used {} instead of {}.", (other, node)
                )
    if node.op == "index" and pilots.always(node.args[0], lambda value: isinstance(value, Named)):
        for name in pilots.results(node.args[0])[0].names[:_MOST_AT_HAND]:
            other = Node("index", args=(node.args[0], Node("const", name)))
            say = "You read the wrong row of the table or the output. Check which term the question is about."
            yield Change("wrong row", Likelihood.UNCOMMON, node, other, say)
    if found := matched(node, "quantile(x, rest)"):
        for name in ("median", "mean", "min", "max"):
            word = {"min": "smallest value", "max": "largest value"}.get(name, name)
            say = f"You used the {word} instead of a quartile or percentile."
            yield Change("another summary", Likelihood.UNCOMMON, node, filled(f"{name}(x)", found), say)


def exchanges(used: Sequence[Node]) -> Iterator[tuple[Change, dict[Node, Node]]]:
    """List the ways to swap two of the numbers that a part uses, each with the substitution that makes it."""
    for a, b in combinations(used[:_MOST_AT_HAND], 2):
        yield Change("quantities swapped", Likelihood.RARE, a, b, "You swapped {} and {}.", (a, b)), {a: b, b: a}


def paired_names(names: Sequence[str]) -> Iterator[tuple[Change, dict[Node, Node]]]:
    """Swap each given name with its partner, where the author pairs them as sx and sy, or n1 and n2."""
    for signs, name, say in (
        ("xy", "x and y swapped", "You swapped x and y. Check which variable is the response."),
        ("12", "groups swapped", "You swapped the two groups. Check which one comes first."),
    ):
        table = str.maketrans(signs, signs[::-1])
        pairs = {Node("name", n): Node("name", n.translate(table)) for n in names if n != n.translate(table) in names}
        if pairs:
            yield Change(name, Likelihood.COMMON, *next(iter(pairs.items())), say), pairs
    say = "You swapped the two variables or groups. Check which one is the response, or which one comes first."
    for pairs in _parallel_names(names):
        yield Change("pair swapped", Likelihood.UNCOMMON, *next(iter(pairs.items())), say), pairs


def _parallel_names(names: Sequence[str]) -> Iterator[dict[Node, Node]]:
    """Pair the names that differ by the same word, as foot_mean and foot_sd do from height_mean and height_sd."""
    by_words: dict[tuple[str, ...], dict[Node, Node]] = defaultdict(dict)
    for a, b in permutations(names[:_MOST_AT_HAND], 2):
        differences = [(x, y) for x, y in zip_longest(a.split("_"), b.split("_"), fillvalue="") if x != y]
        if len(differences) == 1 and "_" in a and "_" in b:
            by_words[tuple(sorted(differences[0]))][Node("name", a)] = Node("name", b)
    return (pairs for pairs in by_words.values() if len(pairs) > 2)


def equal_shares(pieces: Sequence[Node], pilots: Pilots) -> Iterator[tuple[Change, dict[Node, Node]]]:
    """Make all the shares in a list of proportions equal, and with them each entry that is written out elsewhere."""
    say = "You gave every category an equal share. Use the proportions that the problem gives."
    for node in pieces:
        is_list = node.op in ("name", "list") and pilots.is_vector(node)
        if is_list and pilots.always(node, lambda shares: same_numbers(float(bare(shares).sum()), 1.0)):
            equal = Node("const", 1 / len(pilots.results(node)[0]))
            changes = dict.fromkeys(node.args, equal) | {node: filled("0 * a + b", {"a": node, "b": equal})}
            yield Change("equal shares assumed", Likelihood.COMMON, node, changes[node], say), changes


def equal_counts(pieces: Sequence[Node], pilots: Pilots) -> Iterator[tuple[Change, dict[Node, Node]]]:
    """Make the expected counts of a chi-square statistic equal, and with them each one that is worked out elsewhere."""
    say = "You expected the same count in every cell. Use the expected counts from the null hypothesis."
    for found in filter(None, (matched(piece, "(o - e)^2 / e") for piece in pieces)):
        if pilots.is_vector(found["e"]):
            entries = [filled(f"e[{at}]", found) for at in range(len(pilots.results(found["e"])[0]))]
            cells = [piece for piece in pieces if any(pilots.agree(piece, entry) for entry in entries)]
            changes = dict.fromkeys(cells, filled("mean(o)", found)) | {found["e"]: filled("0 * o + mean(o)", found)}
            yield Change("equal shares assumed", Likelihood.COMMON, found["e"], changes[found["e"]], say), changes


def standard_errors(node: Node, formulas: Mapping[str, Node]) -> Iterator[Change]:
    """Put a standard deviation in the place of the standard error that an earlier step made from it."""
    if node.op == "name" and (found := matched(formulas[node.value], "s / sqrt(size)")):
        say = "You used the standard deviation of one observation. For a mean, use the standard error: divide by √n."
        yield Change("no root of n", Likelihood.COMMON, node, found["s"], say)


def conditions(node: Node, formulas: Mapping[str, Node], pilots: Pilots) -> Iterator[Change]:
    """Give the joint probability, or the reverse conditional, where one probability is divided by another."""
    if node.op != "/" or not all(map(pilots.is_proportion, (node, *node.args))):
        return
    joint, given = node.args
    say = "You left out the condition. For a conditional probability, divide the joint probability by {}."
    yield Change("condition left out", Likelihood.COMMON, node, joint, say, (given,))
    product = formulas[joint.value] if joint.op == "name" else joint
    say = "You reversed the condition, or gave a probability without it. P(A | B) is P(A and B) divided by P(B)."
    for factor in product.args if product.op == "*" else ():
        yield Change("condition reversed", Likelihood.COMMON, node, factor, say)


def sums_for_means(node: Node, is_whole_part: bool, degrees: Sequence[Node]) -> Iterator[Change]:
    """Use a sum of squares where an F test needs its mean square. `degrees` are that test's degrees of freedom."""
    name, say = "sum for mean square", "You used a sum of squares. Divide it by its degrees of freedom first."
    if node.op == "/" and node.args[1] in degrees:
        yield Change(name, Likelihood.COMMON, node, node.args[0], say)
    if is_whole_part and any(each.op == "^" for each in node.walk()):
        yield from (Change(name, Likelihood.UNCOMMON, node, Node("*", args=(node, df)), say) for df in degrees)


def pooling(node: Node, pieces: Sequence[Node]) -> Iterator[Change]:
    """Undo the pooling in a standard error, with the two samples' figures from wherever the problem pools them."""
    say = "You kept the two samples apart in the standard error. Here they are pooled."
    for pooled, source, unpooled in _POOLED_ERRORS:
        if (found := matched(node, pooled)) is not None:
            for samples in filter(None, (matched(piece, source) for piece in pieces)):
                if {samples["a"], samples["b"]} == {found["a"], found["b"]}:
                    yield Change("unpooled for pooled", Likelihood.COMMON, node, filled(unpooled, samples), say)


_COUNTS, _VARIANCES = "(x + y) / (a + b)", "(a - 1) * s^2 + (b - 1) * t^2"
# The pooled form, the formula that shows the two samples' figures, and the unpooled form.
_POOLED_ERRORS = (
    ("v * (1 / a + 1 / b)", _COUNTS, "x / a * (1 - x / a) / a + y / b * (1 - y / b) / b"),
    ("v * (1 / a + 1 / b)", _VARIANCES, "s^2 / a + t^2 / b"),
    ("v * sqrt(1 / a + 1 / b)", _VARIANCES, "sqrt(s^2 / a + t^2 / b)"),
)
