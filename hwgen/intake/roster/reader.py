"""The class list, from a plain table or any system's export."""

import re
import unicodedata
from pathlib import Path

from hwgen.errors import HwgenError, Where
from hwgen.files.output import from_text
from hwgen.files.tables import MAX_BYTES, Table, heading_key, read_table
from hwgen.files.text import read_bytes
from hwgen.intake.roster import headings
from hwgen.intake.roster.student import Student

_STAFF = re.compile(
    r"\bta\b|teach|instructor|professor|lecturer|tutor|assistant|grader|reader|marker|designer|builder|observer"
    r"|manager|admin|guest|staff|faculty|librarian|auditor"
)
_PARTICIPANT = re.compile(r"[^\W\d][^\d]*?(\d+)")
_ROUNDED = re.compile(r"\d[.,]\d+[eE]\+\d+")
_SUFFIX = re.compile(r"(?i:jr|sr|ii|iii|iv)\.?")
_PLACEHOLDER = re.compile(r"(?i)#?n[/.]a\.?|(?-i:NA)|none|null|unknown|tb[ad]|pending|\W*")
_NOBODY = frozenset({"pointspossible", "total", "totals", "average"})


def read_roster(path: Path) -> list[Student]:
    return students_in(roster_table(path))


def roster_table(path: Path) -> Table:
    return read_table(str(path), read_bytes(path, MAX_BYTES), headings.ALL)


def roster_notes(table: Table) -> list[str]:
    """Say if no column was understood as the names, though the table has columns that might hold them."""
    known = set(map(heading_key, headings.ALL))
    unknown = [f'"{heading}"' for heading in table.header if heading and heading_key(heading) not in known]
    if not unknown or table.find(*headings.NAME, *headings.FAMILY, *headings.GIVEN) is not None:
        return []
    return [
        f"No column of the roster was understood as the name, so ids stand in for names. "
        f'If it is one of {", ".join(unknown[:8])}, head that column "name" and build again.'
    ]


def participants(table: Table) -> list[str]:
    """Each row's Moodle participant number; all empty unless the table is a grading worksheet."""
    # German Moodle heads the column "ID".
    is_worksheet = table.find(*headings.PARTICIPANT) == 0 or table.find(*headings.SUBMITTED) is not None
    found = [_PARTICIPANT.fullmatch(row[0]) if is_worksheet else None for row in table.rows]
    return [match[1] if match else "" for match in found]


def students_in(table: Table) -> list[Student]:
    students = []
    seen: dict[str, int] = {}
    rows = zip(table.lines, table.rows, _links(table), _names(table), *_details(table), strict=True)
    for line, row, links, (name, sort_name), email, section, role in rows:
        where = Where(table.name, line)
        own = links.pop("own", "")
        email = email if "@" in email else ""
        if not email and "@" in links.get("login", ""):
            email = links["login"]
        id_ = own or links.get("sis") or links.get("login") or email or links.get("canvas") or links.get("moodle")
        if row == table.header or _is_note(row, id_ or name) or not _is_student(name, role, links):
            continue
        if not id_:
            if not name:
                continue
            raise HwgenError(f'"{name}" has no id', "fill it in, or remove the row", where)
        if _ROUNDED.fullmatch(id_):
            mend = "export the roster again, and don't save it from the spreadsheet"
            raise HwgenError(f'the id "{id_}" was rounded by a spreadsheet', mend, where)
        if (first := seen.setdefault(id_.casefold(), line)) != line:
            raise HwgenError(f'the id "{id_}" is also on line {first}', "give each student one row and one id", where)
        students.append(Student(id_, name or id_, email, section, sort_name, links))
    if not students:
        raise HwgenError("lists no students", "put one on each row below the headings", Where(table.name))
    return students


def _cells(table: Table, names: tuple[str, ...]) -> list[str]:
    return [unicodedata.normalize("NFC", " ".join(from_text(cell).split())) for cell in table.column(*names)]


def _details(table: Table) -> list[list[str]]:
    return [_cells(table, names) for names in (headings.EMAIL, headings.SECTION, headings.ROLE)]


def _links(table: Table) -> list[dict[str, str]]:
    """Each row's ids by system; under "own", one that the instructor chose over the student number."""
    columns = {
        "sis": _cells(table, headings.NUMBER),
        "login": _cells(table, headings.LOGIN),
        "moodle": participants(table),
    }
    is_canvas = table.find("SIS Login ID", "SIS User ID") is not None or (
        table.header[:3] == ["Student", "ID", "Section"] and "Points Possible" in table.column("Student")[:3]
    )
    if table.find(*headings.CANVAS_NUMBER) is not None:  # In Canvas's class list, "Student ID" is Canvas's own.
        columns["canvas"] = _cells(table, ("Student ID",))
    elif is_canvas:
        columns["canvas"] = _cells(table, ("ID",))
    elif not any(columns["moodle"]) and not any(columns["sis"]):
        columns["own"] = _cells(table, (*headings.ID, *headings.PARTICIPANT))
    if table.find(*headings.NUMBER, *headings.ID, *headings.LOGIN, *headings.EMAIL, *headings.PARTICIPANT) is None:
        found = ", ".join(filter(None, table.header))[:200]
        mend = 'head one column "id", "username" or "email"'
        raise HwgenError(
            f"no column identifies the students (found: {found})", mend, Where(table.name, table.header_line)
        )
    if table.overhang:
        line = next(line for line, row in zip(table.lines, table.rows, strict=True) if any(row[-table.overhang :]))
        mend = f'name every column, and put quotation marks around a cell that holds "{table.separator}"'
        raise HwgenError("this row has more cells than there are headings", mend, Where(table.name, line))
    # Brightspace puts "#" before ids to keep their zeros; a spreadsheet's own way is an apostrophe.
    return [
        {system: id_ for system, cell in zip(columns, cells, strict=True) if (id_ := _bare(cell))}
        for cells in zip(*columns.values(), strict=True)
    ]


def _bare(cell: str) -> str:
    """Give the id in a cell, or "" if the cell only says that there is none."""
    return "" if _PLACEHOLDER.fullmatch(cell) else re.sub(r"^(\d+)\.0$", r"\1", cell.lstrip("#'"))


def _names(table: Table) -> list[tuple[str, str]]:
    """Each row's name as printed, and as sorted."""
    if table.find(*headings.GIVEN) is not None and table.find(*headings.FAMILY) is not None:
        pairs = zip(_cells(table, headings.GIVEN), _cells(table, headings.FAMILY), strict=True)
        return [
            (
                family if family.startswith(f"{given} ") else f"{given} {family}".strip(),
                f"{family}, {given}".strip(", "),
            )
            for given, family in pairs
        ]
    return [_turned(name) for name in _cells(table, (*headings.NAME, *headings.FAMILY, *headings.GIVEN))]


def _turned(name: str) -> tuple[str, str]:
    family, *rest = (part.strip() for part in name.split(","))
    given = [part for part in rest if part and not _SUFFIX.fullmatch(part)]
    if len(given) != 1:
        return name, ""
    return " ".join([*given, family, *filter(_SUFFIX.fullmatch, rest)]), name


def _is_note(row: list[str], text: str) -> bool:
    """A remark or a total under the list."""
    is_alone = len(row) > 1 and not any(row[1:]) and (len(text.split()) > 3 or ": " in text)
    return is_alone or heading_key(row[0]) in _NOBODY


def _is_student(name: str, role: str, links: dict[str, str]) -> bool:
    is_preview = (name == "Test Student" and "canvas" in links and "sis" not in links) or (
        links.get("login", "").endswith("_previewuser")
    )
    roles = role.lower().split(",")
    return not is_preview and not all(map(_STAFF.search, roles))
