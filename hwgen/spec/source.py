"""A YAML file as plain text values, with the place of each. No scalar is guessed at: `No` and `012` stay as typed."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from hwgen.errors import HwgenError, Where
from hwgen.expressions.syntax import Locate
from hwgen.files.text import decode, read_bytes
from hwgen.spec.yaml_slips import NEEDS_QUOTES, Slip, braces_slip, missing_colon, slip_behind

# The largest problem in the bank has under 10,000 bytes. These limits stop a file that would take minutes to read.
MOST_BYTES = 500_000
MOST_DEPTH = 20
MOST_ENTRIES = 50_000

Place = tuple[str | int, ...]
"""The keys and positions that lead to an entry."""

_LATEX_ESCAPE = re.compile(r'(?<!\\)(?:\\\\)*(\\(?!n(?![a-z])|u[0-9a-fA-F]{4}|["\\/\n])[^\s][a-zA-Z]*)')
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
"""As the parser counts lines. Word processors write the last two."""
_NUMBER_SIGN = re.compile(r" #(\d| of )")
_PASTED_SPACE = re.compile(r"^[ \xa0-]+|:[ \xa0]+", re.MULTILINE)
"""Web pages and word processors turn the spaces that YAML counts into no-break ones."""
_FENCED = re.compile(r"\A(\s*)^```\w*[ \t]*$(.*)^```\s*\Z", re.MULTILINE | re.DOTALL)
"""A whole file that was copied with the backticks of a Markdown code block around it."""


class Source:
    """One YAML file: its `data`, and where each entry of that stands in the text."""

    def __init__(self, file: str, text: str, *, format_1: bool = False) -> None:
        """`format_1` marks a problem that was handed out under that format, and must go on meaning what it did."""
        self.file, self.text, self.format_1 = file, text, format_1
        text = _PASTED_SPACE.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)
        self._lines = _LINE_END.split(text)
        text = _FENCED.sub(r"\1\2", text)
        self._events: dict[Place, Any] = {}
        self._keys: dict[Place, Any] = {}
        self._anchors: dict[str, list[Any]] = {}
        self._read: list[Any] = []
        try:
            self.data = self._document(list(self._bounded(yaml.parse(text, Loader=yaml.CBaseLoader))))
        except yaml.MarkedYAMLError as error:
            raise self._slip_error(slip_behind(error, self._read, self._lines)) from None
        except yaml.YAMLError:
            raise HwgenError("holds control characters", "save it as plain text", Where(file)) from None

    @classmethod
    def read(cls, path: Path) -> Source:
        return cls(str(path), decode(read_bytes(path, MOST_BYTES)))

    def _at(self, line: int, column: int = 0, width: int = 0) -> Where:
        line = min(line, len(self._lines) - 1)
        return Where(self.file, line + 1, self._lines[line], column, width)

    def _start(self, event: Any, width: int = 1) -> Where:
        return self._at(event.start_mark.line, event.start_mark.column, width)

    def _slip_error(self, slip: Slip) -> HwgenError:
        return HwgenError(slip.cause, slip.mend, self._at(slip.line, slip.column, 1))

    def _bounded(self, events: Iterator[Any]) -> Iterator[Any]:
        """Give the events with aliases spelt out, refusing what is too deep or too large before it is all read."""
        seen = self._read
        starts: list[tuple[str | None, int]] = []
        for event in events:
            where = self._start(event)
            if isinstance(event, yaml.AliasEvent):
                if event.anchor not in self._anchors:
                    raise HwgenError("text that starts with * is read as a YAML alias", NEEDS_QUOTES, where)
                seen += self._anchors[str(event.anchor)]
            else:
                if isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
                    starts.append((event.anchor, len(seen)))
                seen.append(event)
                if isinstance(event, yaml.ScalarEvent | yaml.CollectionEndEvent):
                    anchor, start = starts.pop()
                    if anchor:
                        self._anchors[anchor] = seen[start:]
            if len(starts) > MOST_DEPTH or len(seen) > MOST_ENTRIES:
                limits = f"{MOST_DEPTH} levels and {MOST_ENTRIES:,} entries"
                raise HwgenError(f"the file is past the limit of {limits}", "put data in a CSV", where)
        yield from seen

    def _document(self, events: list[Any]) -> Any:
        starts = [event for event in events if isinstance(event, yaml.DocumentStartEvent)]
        if len(starts) > 1 and len(events) > events.index(starts[1]) + 4:
            raise HwgenError("a second document starts here", "remove the ---", self._start(starts[1]))
        rest = iter(events[2:])
        return (self._build(next(rest), rest, ()) or {}) if starts else {}

    def _build(self, event: Any, rest: Iterator[Any], place: Place) -> Any:
        self._events[place] = event
        where = self._start(event)
        if event.tag or len(place) > MOST_DEPTH:
            raise HwgenError("YAML tags (!) and very deep nesting are not supported", NEEDS_QUOTES, where)
        if isinstance(event, yaml.ScalarEvent):
            if event.style == '"' and (escape := _LATEX_ESCAPE.search(self._raw(event))):
                raise HwgenError(f"double quotes turn {escape[1]} into an escape", "use single quotes", where)
            if not event.style and _NUMBER_SIGN.match(self._lines[where.line - 1], where.start + len(event.value)):
                raise HwgenError("YAML takes this # for the start of a comment", NEEDS_QUOTES, where)
            return event.value
        items: list[Any] = []
        fields: dict[str, Any] = {}
        while not isinstance(item := next(rest), yaml.CollectionEndEvent):
            if isinstance(event, yaml.SequenceStartEvent):
                items.append(self._build(item, rest, (*place, len(items))))
                continue
            if not isinstance(item, yaml.ScalarEvent):
                raise self._slip_error(braces_slip(where.text, where.line - 1, where.start))
            if item.value in fields:
                first = self.where((*place, item.value)).line
                cause = f'duplicate key "{item.value}", first given on line {first}'
                raise HwgenError(cause, "rename or remove one", self._start(item, len(item.value)))
            self._keys[(*place, item.value)] = item
            fields[item.value] = self._build(next(rest), rest, (*place, item.value))
        return items if isinstance(event, yaml.SequenceStartEvent) else fields

    def _raw(self, event: Any) -> str:
        lines = self._lines[event.start_mark.line : event.end_mark.line + 1]
        lines[-1] = lines[-1][: event.end_mark.column]
        return "\n".join(lines)[event.start_mark.column :]

    def is_quoted(self, place: Place) -> bool:
        return getattr(self._events.get(place), "style", None) in ("'", '"')

    def where(self, place: Place) -> Where:
        """Point at the key of an entry, or of the nearest entry around it that exists."""
        while place and place not in self._events:
            place = place[:-1]
        event = self._keys.get(place) or self._events.get(place)
        if event is None:
            return Where(self.file, 1)
        return self._start(event, len(getattr(event, "value", "")))

    def stray_text(self, place: Place) -> HwgenError | None:
        """Blame plain text that stands on a line of its own where keys were expected, if that is what is here."""
        key, value = self._keys.get(place), self._events.get(place)
        if key and value and hasattr(value, "value") and value.start_mark.line > key.start_mark.line:
            return self._slip_error(missing_colon(self._lines, value.start_mark.line))
        return None

    def find(self, field: str, words: str) -> Place | None:
        """Give the place of a key or value somewhere under a field."""
        under = ((place, event) for place, event in self._events.items() if field in place)
        return next((place for place, event in under if words in (place[-1], getattr(event, "value", None))), None)

    def error(self, place: Place, cause: str, mend: str = "") -> HwgenError:
        return HwgenError(cause, mend, self.where(place))

    def locator(self, place: Place, text: str) -> Locate:
        """Make a function that finds a span of a scalar in the file. It counts the characters that are not spaces."""

        def locate(start: int, width: int) -> Where:
            event = self._events.get(place)
            if event is None:
                return self.where(place)
            style = getattr(event, "style", None)
            line, column = event.start_mark.line, event.start_mark.column + (style in ("'", '"'))
            if style in ("|", ">"):
                line, column = line + 1, 0
            before = text[:start]
            wanted = len("".join(before.split())) + (before.count(style) if style in ("'", '"') else 0)
            for number in range(line, len(self._lines)):
                spots = [m.start() for m in re.compile(r"\S").finditer(self._lines[number], column)]
                if wanted < len(spots):
                    return self._at(number, spots[wanted], min(width, len(self._lines[number]) - spots[wanted]))
                wanted, column = wanted - len(spots), 0
            return self.where(place)

        return locate
