"""Whose a file says it is, by its heading and its name. A student can write anything in either."""

import re
from collections.abc import Mapping

from hwgen.files.tables import heading_key
from hwgen.intake.roster.directory import Directory, only
from hwgen.reading.sheet import Sheet

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_ID = 4  # Within a longer name. "hw 2 (1).txt" names neither student 1 nor student 2.


class NamedStudent:
    def __init__(self, directory: Directory, codes: Mapping[str, str], earlier_codes: Mapping[str, str]) -> None:
        self._directory = directory
        self._current = {heading_key(code): id_ for id_, code in codes.items() if id_ in directory.students}
        self._earlier = {heading_key(code): id_ for code, id_ in earlier_codes.items() if id_ in directory.students}

    def by_line(self, sheet: Sheet) -> set[str]:
        """Whom the `student:` line names: by id, by name, or by an id among other words."""
        text = sheet.student
        return self._directory.called(text) or self._directory.named(text) or self._within(text)

    def by_code(self, sheet: Sheet) -> str:
        code = heading_key(sheet.variant)
        return self._current.get(code) or self._earlier.get(code, "")

    def is_outdated(self, sheet: Sheet) -> bool:
        code = heading_key(sheet.variant)
        return code in self._earlier and code not in self._current

    def proven(self, sheet: Sheet) -> str:
        """The student whose variant code the sheet has, unless it names another. Classmates know ids, but not codes."""
        id_ = self.by_code(sheet)
        return id_ if not sheet.student or id_ in self.by_line(sheet) else ""

    def by_path(self, path: str) -> set[str]:
        """Everyone whose id is, or is in, the name of the file or of a folder."""
        found: set[str] = set()
        for part in path.split("/"):
            wholes = (self._directory.called(text) for text in (part, part.rpartition(".")[0], part.partition(".")[0]))
            found |= next((ids for ids in wholes if ids), set()) or self._within(part)
        return found

    def _within(self, text: str) -> set[str]:
        words = list(_WORD.finditer(text[:200]))
        found = set()
        start = 0
        while start < len(words):
            # Ids may hold punctuation, and the longest wins: "z_lee" is not "lee".
            for end in reversed(range(start, min(start + 6, len(words)))):
                span = text[words[start].start() : words[end].end()]
                if len(span) >= _SHORTEST_ID and (id_ := only(self._directory.called(span))):
                    found.add(id_)
                    start = end
                    break
            start += 1
        return found
