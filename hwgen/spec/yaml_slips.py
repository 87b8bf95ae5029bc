"""Finding the slip behind a YAML syntax error. The parser stops where it is lost, which is often lines later."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

NEEDS_QUOTES = "put the text in single quotes, or write | and start it on the next line"

_KEY = re.compile(r"[ -]*[\w.-]+:(\s|$)")
_FORMULA_IN_BRACES = re.compile(r"[\s-]*(answer|is|when|center|margin): *\{\{")
_OPENS_BLOCK = re.compile(r":\s*(#.*)?$")


@dataclass(frozen=True)
class Slip:
    line: int
    """It counts from 0, as the parser does."""
    column: int
    cause: str
    mend: str


def slip_behind(error: yaml.MarkedYAMLError, events: list[Any], lines: list[str]) -> Slip:
    """Say what the author most likely did, and where. `events` are those that the parser gave before it stopped."""
    mark: Any = error.problem_mark or error.context_mark
    line, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
    return (
        _unclosed_quote(error, events, lines)
        or _unclosed_bracket(events, lines, line)
        or _slip_on_line(error.problem or "", lines[line], line, column)
        or _slip_in_layout(error, events, lines, line)
        or Slip(line, column, f"this is not YAML ({error.problem})", "check the indentation, quotes and colons")
    )


def braces_slip(text: str, line: int, column: int) -> Slip:
    """Explain a value that starts with `{{`."""
    if _FORMULA_IN_BRACES.match(text):
        return Slip(line, column, "an expression needs no {{ }}; those are for text", "remove them")
    return Slip(line, column, "text that starts with {{ is read as a YAML mapping", NEEDS_QUOTES)


def missing_colon(lines: list[str], line: int) -> Slip:
    """Explain a line that should start with a key, and does not."""
    if glued := re.match(r"[ -]*[\w.-]+:(?=\S)", lines[line]):
        return Slip(line, glued.end() - 1, "a colon needs a space after it", "add one")
    mend = "add a colon after the name, or indent the line further if it continues the text above"
    return Slip(line, _indent(lines[line]), "this line has no colon", mend)


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _runs_into_a_key(lines: list[str], start: int, end: int) -> bool:
    """Whether something that opens on line `start` is still open on a line that starts the next entry."""
    depth = len(lines[start]) - len(lines[start].lstrip(" -"))
    starts_entry = (text for text in lines[start + 1 : end + 1] if _KEY.match(text) or text.lstrip().startswith("- "))
    return any(_indent(text) <= depth for text in starts_entry)


def _unclosed_quote(error: yaml.MarkedYAMLError, events: list[Any], lines: list[str]) -> Slip | None:
    # Any later quote mark closes it, so it may have been read without complaint.
    quoted = (event for event in events if getattr(event, "style", None) in ("'", '"'))
    starts = [e.start_mark for e in quoted if _runs_into_a_key(lines, e.start_mark.line, e.end_mark.line)]
    if "quoted scalar" in (error.context or "") and "unexpected" in (error.problem or ""):
        starts.append(error.context_mark)
    if not starts:
        return None
    return Slip(starts[0].line, starts[0].column, "this quote is not closed", "add the same mark where the text ends")


def _unclosed_bracket(events: list[Any], lines: list[str], line: int) -> Slip | None:
    opened: list[Any] = []
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append(event)
        elif isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
    for event in opened:
        start = event.start_mark
        bracket = lines[start.line][start.column :][:1] if event.flow_style else ""
        at_end = start.line < line and not "".join(lines[line:]).strip()
        if bracket in ("[", "{") and (at_end or _runs_into_a_key(lines, start.line, line)):
            if lines[start.line].startswith("{{", start.column):
                return braces_slip(lines[start.line], start.line, start.column)
            closer = "]" if bracket == "[" else "}"
            return Slip(start.line, start.column, f"this {bracket} is not closed", f"add {closer} where it ends")
    return None


def _slip_on_line(problem: str, text: str, line: int, column: int) -> Slip | None:
    """Explain a slip that lies wholly on the line where the parser stopped."""
    if "escape" in problem or "hexdecimal" in problem:
        return Slip(line, column, "double quotes turn a backslash into an escape", "use single quotes")
    if "\t" in text[: _indent(text) + 1]:
        return Slip(line, _indent(text), "YAML does not allow a tab as indentation", "use spaces")
    if "could not find expected ':'" in problem or column <= _indent(text):
        return None
    before = text[:column]
    if re.match(r"[\s-]*\w+:\s+\{\{", before + text[column : column + 2]):
        return braces_slip(text, line, column)
    if "mapping values are not allowed" in problem and re.search(r":\s", before):
        return Slip(line, column, "a colon and a space inside unquoted text start a new key", NEEDS_QUOTES)
    if re.search(r"[:-]\s+'.*\w'$", before) and text[column : column + 1].isalpha():
        return Slip(line, column - 1, "this apostrophe ends the quoted text", "type it twice, as in 'it''s'")
    if re.search(r"""(:|-)\s+[{\["'`%@*>]""", text[: column + 1]):
        return Slip(line, column, "YAML gives the first character of this text a meaning of its own", NEEDS_QUOTES)
    return None


def _slip_in_layout(error: yaml.MarkedYAMLError, events: list[Any], lines: list[str], line: int) -> Slip | None:
    """Explain a missing colon, or a line that is out of step with its neighbours."""
    problem = error.problem or ""
    if "could not find expected ':'" in problem and error.context_mark:
        return missing_colon(lines, error.context_mark.line)
    if not re.search("not allowed in this context|did not find expected (key|'-'|<document)", problem):
        return None
    last = events[-1]
    if isinstance(last, yaml.ScalarEvent) and not last.style and last.value and last.start_mark:
        start = last.start_mark
        if start.line < line and not lines[start.line][: start.column].strip(" -") and not _is_item(lines, start.line):
            return missing_colon(lines, start.line)
    odd = _odd_line(lines, line)
    mend = "line it up with the other entries of its block"
    if not _KEY.match(lines[odd]) or "mapping values" in problem:
        mend += ", or if it continues a text, write | after that text's key and start the text on the next line"
    return Slip(odd, _indent(lines[odd]), "this line's indentation does not fit", mend)


def _is_item(lines: list[str], line: int) -> bool:
    """Whether a line is a whole item of a list, with nothing indented under it."""
    return lines[line].lstrip().startswith("- ") and _indent(lines[line + 1]) <= _indent(lines[line])


def _odd_line(lines: list[str], line: int) -> int:
    """Choose between the line where the parser stopped and the one before it, which may have set a wrong margin."""
    filled = [at for at, text in enumerate(lines) if text.strip() and not text.lstrip().startswith("#")]
    above, below = [at for at in filled if at < line][-2:], [at for at in filled if at > line][:1]
    if not above:
        return line
    opener, previous, own = lines[above[0]], lines[above[-1]], _indent(lines[line])
    agrees_with_next = bool(below) and _indent(lines[below[0]]) == own
    if len(above) == 2 and _OPENS_BLOCK.search(opener):
        inside = own > _indent(opener) and not previous.lstrip().startswith("- ")
        if inside and (agrees_with_next or _indent(previous) <= _indent(opener)):
            return above[-1]
    elif _indent(previous) < own == _indent(opener) and _KEY.match(opener):
        return above[-1]
    return line
