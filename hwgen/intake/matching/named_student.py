"""Whose a file says it is, by its heading and its name. A student can write anything in either."""

import re
from collections.abc import Mapping

from hwgen.files.tables import heading_key
from hwgen.intake.roster.directory import Directory, only
from hwgen.reading.sheet import Sheet

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_ID = 4  # Within a longer name. "hw 2 (1).txt" names neither student 1 nor student 2.


class NamedStudent:
    def __init__(self, directory: Directory, earlier_codes: Mapping[str, str]) -> None:
        self.directory = directory
        self._earlier = {heading_key(code): id_ for code, id_ in earlier_codes.items()}

    def by_line(self, sheet: Sheet) -> set[str]:
        """Find whom the `student:` line names: by id, by name, or by an id among other words."""
        text = sheet.student
        return self.directory.called(text) or self.directory.named(text) or self._within(text)

    def by_code(self, sheet: Sheet) -> str:
        """Find the student who has, or had before a reissue, the sheet's variant code."""
        return only(self.directory.with_code(sheet.variant)) or self._earlier.get(heading_key(sheet.variant), "")

    def proven(self, sheet: Sheet) -> str:
        """Give the student whose code the sheet has, unless it names another. Classmates know ids, not codes."""
        id_ = self.by_code(sheet)
        return id_ if not sheet.student or id_ in self.by_line(sheet) else ""

    def by_path(self, path: str) -> set[str]:
        """Find everyone whose id is, or is in, the name of the file or of a folder."""
        found: set[str] = set()
        for part in path.split("/"):
            wholes = (self.directory.called(text) for text in (part, part.rpartition(".")[0], part.partition(".")[0]))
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
                if len(span) >= _SHORTEST_ID and (id_ := only(self.directory.called(span))):
                    found.add(id_)
                    start = end
                    break
            start += 1
        return found
