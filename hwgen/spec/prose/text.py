"""A problem's prose, split into Markdown, maths and `{{ }}` slots."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from hwgen.errors import HwgenError, Where
from hwgen.expressions.expression import Expression
from hwgen.expressions.function import Trait, has_trait
from hwgen.expressions.syntax import Locate

MOST_CHARACTERS = 50_000
"""About twenty pages, which is far more than any one text needs."""

OPEN, CLOSE = "\ue000", "\ue001"
"""Private-use characters around an insert's number hold its place in the Markdown."""

_SLOT = re.compile(r"""\{\{(?!\{)((?:"[^"]*"|'[^']*'|[^{}\\"'])*)\}\}""")
_HELD = f"{OPEN}\\d+{CLOSE}"
_SPAN = re.compile(
    r"(?P<code>^ *(?P<fence>```+|~~~+)[^\n`]*\n.*?(?:^ *(?P=fence)|\Z)|(?<!`)(?P<ticks>`+)[^`].{0,2000}?(?P=ticks))"
    r"|\$\$(?P<block>.+?)\$\$|\\\[(?P<square>.+?)(?:\\\]|(?P<open_square>\Z))|\\\((?P<round>.+?)(?:\\\)|(?P<open>\Z))"
    r"|\\[\\$`]|(?P<dollar>\$)",
    re.S | re.M,
)
_INLINE = re.compile(r"\$((?:\\.|[^$\\\n]|\n(?!\s*\n)){1,2000})\$(?!\d)", re.S)
_WORDS_IN_MATHS = re.compile(r"\\(?:text\w*|mathrm|operatorname|begin|end)\{[^{}]*\}|\\[a-zA-Z]+")
_PROSE = re.compile(r"[a-zA-Z]{2,}[,.;:]?\s+[a-zA-Z]{2,}|[a-z]{4,}|\s(?:and|or|per|to|for|of|in|is)\s")
_STRAY_LATEX = re.compile(r"(?<![\\\w:])\\[a-zA-Z]{2,}|(?<!\\)\$[a-zA-Z]\w?(?:[\^_]| ?=)")
_LEAD = re.compile(r"(?<=\S)[ \t]*\+[ \t]*$|=[ \t]*$|\\?\$$")
_SIGN = re.compile(r"(?:[-+−±∓×·⋅÷/]|\s\*\s|\\(?:times|cdot|pm|mp|div|ast|ln|log))(?:[\s~]|\\[,;:! ]|\\?\$)*$")
_SIGN_IN_MATHS = re.compile(r"(?:[-+−*](?:\s|\\[,;:! ])*\{|\*)\s*$")
_BULLET = re.compile(r"(?:^|\n)[ \t>]*[-+*]\s+(?:\\?\$)?$")
_LOOK_BACK = 20
"""How many characters before a slot can bear on its sign: an operator's name, and some spacing."""
_DENOMINATOR = re.compile(rf"frac\s*{_HELD}\s*$")
_JUXTAPOSED = re.compile(rf"(?:[\d)]|{CLOSE})(?:\s|\\[,;! ])*$")


@dataclass(frozen=True, eq=False)
class Slot:
    """One `{{ }}` of a text."""

    expression: Expression
    lead: str = ""
    """The "+", "=" or "$" before it, which gives way to a minus sign or to "<"; "code" inside code."""
    bracket: bool = False
    """Whether a negative number needs brackets here."""


@dataclass(frozen=True, eq=False)
class Maths:
    pieces: tuple[str | Slot, ...]
    display: bool
    where: Callable[[], Where]


@dataclass(frozen=True, eq=False)
class Text:
    markdown: str = ""
    inserts: tuple[Slot | Maths, ...] = ()
    strays: tuple[HwgenError, ...] = ()
    """LaTeX outside any maths. It prints as it stands, so it is for `check` to report."""

    def __bool__(self) -> bool:
        return bool(self.markdown)

    @cached_property
    def has_values(self) -> bool:
        return any(self.slots())

    def slots(self) -> Iterator[Slot]:
        for insert in self.inserts:
            pieces = insert.pieces if isinstance(insert, Maths) else (insert,)
            yield from (piece for piece in pieces if isinstance(piece, Slot))

    def literal(self) -> Iterator[str]:
        """Give the words and the LaTeX that are the same for every student."""
        yield re.sub(_HELD, " ", self.markdown)
        yield from (
            p for insert in self.inserts if isinstance(insert, Maths) for p in insert.pieces if isinstance(p, str)
        )

    def map(self, change: Callable[[Expression], Expression]) -> Text:
        """Give this text with `change` applied to the expression of every slot."""

        def slot(old: Slot) -> Slot:
            return replace(old, expression=change(old.expression))

        def insert(old: Slot | Maths) -> Slot | Maths:
            if isinstance(old, Slot):
                return slot(old)
            return replace(old, pieces=tuple(p if isinstance(p, str) else slot(p) for p in old.pieces))

        return replace(self, inserts=tuple(map(insert, self.inserts)))


def is_maths(content: str) -> bool:
    """Whether the stretch between two dollar signs is maths, and not the prose between a price and a later sign."""
    spaced = content[0].isspace()
    if spaced != content[-1].isspace() or not content.strip() or content[0] in ")]/,;":
        return False
    if re.search(r"(?<!\\)[(\[/–—]$", content) or re.fullmatch(rf"([\d,.]+|{_HELD})[kKM]?[-,]", content):
        return False
    priced = re.match(rf"[\d.]|{OPEN}", content) and not re.search(r"[\\=^_]", content)
    return not ((spaced or priced) and _PROSE.search(_WORDS_IN_MATHS.sub(" ", content)))


def _follows_sign(before: str, opens_text: bool) -> bool:
    """Whether prose ends in an arithmetic sign, and not in the dash that starts an item of a list."""
    return bool(_SIGN.search(before)) and not _BULLET.search(before if opens_text else f"x{before}")


def _follows_sign_in_maths(before: str) -> bool:
    """Whether LaTeX ends in an arithmetic sign, or in a factor whose multiplication sign is left out."""
    after_factor = _JUXTAPOSED.search(before) and not _DENOMINATOR.search(before)
    return bool(_SIGN.search(before) or _SIGN_IN_MATHS.search(before) or after_factor)


def parse_text(source: str, locate: Locate, owner: str = "", *, format_1: bool = False) -> Text:
    """Split an author's text. `owner` is what an error calls the thing that it belongs to."""
    if len(source) > MOST_CHARACTERS:
        raise HwgenError(f"a text has over {MOST_CHARACTERS:,} characters", "shorten it", locate(0, 1))
    return _Splitter(source.replace(OPEN, " ").replace(CLOSE, " "), locate, owner, format_1).text()


class _Splitter:
    def __init__(self, source: str, locate: Locate, owner: str, format_1: bool) -> None:
        self.locate, self.owner, self.format_1 = locate, owner, format_1
        self.expressions: list[Expression] = []
        self.inserts: list[Slot | Maths] = []
        self.strays: list[HwgenError] = []
        self.shifts = [(0, 0)]
        self.held = _SLOT.sub(self._hold, source)

    def _hold(self, slot: re.Match[str]) -> str:
        offset = slot.start(1) + len(slot[1]) - len(slot[1].lstrip())
        self.expressions.append(
            Expression.parse(
                slot[1].strip(),
                lambda start, width: self.locate(offset + start, width),
                self.owner,
                format_1=self.format_1,
            )
        )
        holder = f"{OPEN}{len(self.expressions) - 1}{CLOSE}"
        shift = self.shifts[-1][1] + len(slot[0]) - len(holder)
        self.shifts.append((slot.end() - shift, shift))
        return holder

    def _where(self, start: int, width: int) -> Where:
        return self.locate(start + max(shift for shift in self.shifts if shift[0] <= start)[1], width)

    def text(self) -> Text:
        markdown, done, at = [], 0, 0
        while span := _SPAN.search(self.held, at):
            at, latex = span.end(), span["block"] or span["square"] or span["round"]
            if span["open"] is not None or span["open_square"] is not None:
                raise HwgenError("this maths is not closed", "add \\) or \\]", self._where(span.start(), 2))
            if span["dollar"] and (inline := _INLINE.match(self.held, span.start())) and is_maths(inline[1]):
                at, latex = inline.end(), inline[1]
            if latex or span["code"]:
                markdown.append(self._prose(done, span.start()))
                markdown.append(self._maths(latex, span) if latex else self._prose(span.start(), at, code=True))
                done = at
        markdown.append(self._prose(done, len(self.held)))
        return Text("".join(markdown).strip(), tuple(self.inserts), tuple(self.strays))

    def _insert(self, insert: Slot | Maths) -> str:
        self.inserts.append(insert)
        return f"{OPEN}{len(self.inserts) - 1}{CLOSE}"

    def _maths(self, latex: str, span: re.Match[str]) -> str:
        display = bool(span["block"] or span["square"])
        # Nobody wants a LaTeX comment here, and 5% would silently lose its sign and all that follows.
        pieces = tuple(self._pieces(re.sub(r"(?<!\\)%", r"\\%", latex), maths=True))
        return self._insert(Maths(pieces, display, lambda: self._where(span.start(), len(latex) + 2)))

    def _prose(self, start: int, end: int, *, code: bool = False) -> str:
        stretch = self.held[start:end]
        if not code and "{{" in stretch:
            mend = "close it with }}, and put text inside it in quotes"
            raise HwgenError("this {{ starts no expression", mend, self._where(start + stretch.index("{{"), 2))
        if not code and (stray := _STRAY_LATEX.search(stretch)):
            mend = "put maths between a pair of dollar signs; outside them use Markdown, or `backticks` for code"
            self.strays.append(
                HwgenError("this LaTeX does not render", mend, self._where(start + stray.start(), len(stray[0])))
            )
        markdown = []
        for piece in self._pieces(stretch, maths=False, code=code, opens_text=start == 0):
            if isinstance(piece, Slot):
                alone = piece.expression.call_of("Plots") or any(
                    has_trait(node, Trait.BLOCK) for node in piece.expression.node.walk()
                )
                piece = f"\n\n{self._insert(piece)}\n\n" if alone else self._insert(piece)
            markdown.append(piece)
        return "".join(markdown)

    def _pieces(
        self, stretch: str, *, maths: bool, code: bool = False, opens_text: bool = False
    ) -> Iterator[str | Slot]:
        """Split a stretch at its slots, telling each slot what stands around it."""
        done = 0
        for holder in re.finditer(f"{OPEN}(\\d+){CLOSE}", stretch):
            recent = max(0, holder.start() - _LOOK_BACK)
            before, powered = (
                stretch[recent : holder.start()],
                stretch[holder.end() :].lstrip(" ").startswith(("^", "²", "³")),
            )
            lead = None if code or powered else _LEAD.search(before)
            follows_sign = _follows_sign_in_maths(before) if maths else _follows_sign(before, opens_text)
            yield stretch[done : recent + lead.start() if lead else holder.start()]
            sign = "code" if code else lead[0].strip(" \t\\") if lead else ""
            yield Slot(self.expressions[int(holder[1])], sign, bracket=powered or follows_sign)
            done = holder.end()
        yield stretch[done:]
