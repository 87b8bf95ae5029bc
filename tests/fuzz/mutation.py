"""Changing inputs at random, and keeping for further change those that reach a new line of hwgen."""

import re
import signal
import sys
import traceback
from contextlib import contextmanager

from hwgen.errors import HwgenError
from hwgen.resources import PACKAGE

PATIENCE = 10
"""Seconds of the processor's time after which one input counts as a hang."""
NUMBERS = [
    "0",
    "-1",
    "1",
    "0.5",
    "99",
    "1e308",
    "1e-320",
    "1e99999",
    "9" * 25,
    "9" * 5000,
    "nan",
    "inf",
    "²",
    "٣",
    "1,5",
]
TIMES = ["0001-01-01 00:00", "9999-12-31 23:59", "9999", "0001", "+23:59", "-23:59", "Z", "24:00", "2020-02-30"]
SIGNS = [*"\0\t\n\r\x1c\x85\u2028\ufeff\xa0İßﬁ😀−±≤%$#*?!&|\\/'\"`,;:.=<>()[]{}^~_- ", "", "[]", "{}", "{{", "null"]
_PIECE = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d|\d+(?:\.\d+)?|[^\W\d]+|.", re.DOTALL)


class Hang(BaseException):
    """No `except Exception` in hwgen can swallow this."""


def mutated(text, others, chance):
    pieces = _PIECE.findall(text) or [""]
    for _ in range(chance.choice((1, 1, 1, 2, 3, 6))):
        other = _PIECE.findall(chance.choice(others)) or [""]
        start, place, length = chance.randrange(len(other)), chance.randrange(len(pieces)), chance.choice((1, 1, 2, 8))
        numbers = [at for at, piece in enumerate(pieces) if piece[:1].isdigit()] or [place]
        match chance.randrange(7):
            case 0 | 1:
                at = chance.choice(numbers)
                pieces[at] = chance.choice(TIMES if len(pieces[at]) in (4, 16) and chance.random() < 0.6 else NUMBERS)
            case 2:
                pieces[place] = chance.choice(SIGNS + NUMBERS + TIMES)
            case 3:
                pieces.insert(place, chance.choice(SIGNS))
            case 4:
                pieces[place : place + length] = [""]
            case 5:
                pieces[place : place + chance.choice((0, length))] = other[start : start + length]
            case 6:
                pieces[place:place] = pieces[place : place + length] * chance.choice((1, 2, 40, 1500))
    return "".join(pieces)[:30_000]


@contextmanager
def _new_lines():
    """Give a list that grows whenever a line of hwgen runs for the first time."""
    watcher, lines = sys.monitoring, []

    def seen(code, line):
        if code.co_filename.startswith(str(PACKAGE)):
            lines.append(line)
        return watcher.DISABLE

    watcher.use_tool_id(watcher.COVERAGE_ID, "fuzz")
    watcher.register_callback(watcher.COVERAGE_ID, watcher.events.LINE, seen)
    watcher.set_events(watcher.COVERAGE_ID, watcher.events.LINE)
    try:
        yield lines
    finally:
        watcher.free_tool_id(watcher.COVERAGE_ID)


def _hang(*_):
    raise Hang


def _fault(target, text):
    signal.signal(signal.SIGPROF, _hang)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        target(text)
    except HwgenError:
        pass
    except (Exception, Hang) as error:
        return error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return None


def faults(target, seeds, chance, rounds):
    """Try one input for each of `rounds`. Give each input that fails at a new place, with its exception."""
    kept, places = list(seeds), set()
    with _new_lines() as lines:
        for _ in rounds:
            text = mutated(chance.choice(chance.choice((seeds, kept))), kept, chance)
            lines.clear()
            if error := _fault(target, text):
                frames = traceback.extract_tb(error.__traceback__)
                own = [frame for frame in frames if frame.filename.startswith(str(PACKAGE))] or frames
                if (place := (type(error), own[-1].filename, own[-1].lineno)) not in places:
                    places.add(place)
                    yield text, error
            elif lines:
                kept.append(text)
