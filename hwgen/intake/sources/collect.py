"""Reading one run's files: each becomes a submission, a roster or a worksheet, or is skipped with a reason."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from zoneinfo import ZoneInfo

from hwgen.errors import HwgenError
from hwgen.files.tables import Table, read_table
from hwgen.files.text import decode
from hwgen.intake.roster import headings
from hwgen.intake.roster.reader import participants, students_in
from hwgen.intake.sources import responses
from hwgen.intake.sources.layouts import MANIFEST, DownloadEntry, read_entries, read_manifest, read_receipt
from hwgen.intake.sources.submission import Collected, GivenRoster, Sender, Skipped, Submission, Worksheet, make_key
from hwgen.intake.sources.unpacking import CLUTTER, EMPTY, unpacked
from hwgen.intake.sources.worksheet import read_worksheet
from hwgen.reading.documents import read_document
from hwgen.reading.lines import find_label
from hwgen.reading.sheet import Sheet

TABLES = (".csv", ".tsv", ".xls", ".xlsx", ".ods")
REVIEW_HEADINGS = ("student_id", "label", "points")
"""The columns that every review file has."""


@dataclass(frozen=True)
class GivenFile:
    id: int
    root: int
    path: tuple[str, ...]
    read: Callable[[], bytes]
    fault: str = ""
    is_roster: bool = False
    """Whether it was given as one, whatever its name."""


@dataclass(frozen=True)
class _Item:
    """A file, or a folder or zip with what it holds."""

    path: tuple[str, ...]
    file: GivenFile | None = None
    held: list[_Item] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path[-1].rpartition("/")[2]

    @property
    def source(self) -> str:
        return "/".join(self.path)

    @property
    def is_zip(self) -> bool:
        return self.name.lower().endswith(".zip")

    def files(self) -> Iterator[GivenFile]:
        if self.file:
            yield self.file
        for item in self.held:
            yield from item.files()


def collect(files: Iterable[GivenFile], zone: ZoneInfo) -> Collected:
    """Read the files of one run. Times that name no zone are taken to be in `zone`."""
    collector, kept = _Collector(zone), []
    for file in files:
        if file.fault == CLUTTER:
            collector.skip(file, CLUTTER)
        else:
            kept.append(file)
    collector.take_all(_items(kept, 0), depth=0, is_download=False)
    return collector.result()


def collect_paths(paths: Sequence[Path], zone: ZoneInfo) -> Collected:
    """Read files straight from the disk, where they are not to be stored."""
    files = enumerate(unpacked(paths), 1)
    return collect((GivenFile(id_, f.root, f.path, partial(bytes, f.content), f.fault) for id_, f in files), zone)


def _items(files: list[GivenFile], depth: int) -> list[_Item]:
    """Put files that came in order back into their folders."""
    items = []
    for (_, path, is_file), group in groupby(
        files, key=lambda f: (f.root, f.path[: depth + 1], len(f.path) == depth + 1)
    ):
        if is_file:
            items += [_Item(path, file) for file in group]
        else:
            items.append(_Item(path, held=_items(list(group), depth + 1)))
    return items


class _Collector:
    def __init__(self, zone: ZoneInfo) -> None:
        self.zone = zone
        self.found = Collected()
        self.receipts: dict[str, Sender] = {}

    def result(self) -> Collected:
        """Give all that was found. Blackboard's receipts, which may follow the work, name its senders in full."""
        submissions = [
            replace(sent, sender=self.receipts.get(sent.sender.user, sent.sender)) if sent.sender else sent
            for sent in self.found.submissions
        ]
        return replace(self.found, submissions=submissions)

    def skip(self, file: GivenFile, reason: str) -> None:
        self.found.skipped.append(Skipped(file.id, "/".join(file.path), reason))

    def take_all(self, items: list[_Item], depth: int, is_download: bool) -> None:
        """Take what one folder holds. `depth` is 0 for the paths given, and `is_download` marks a zip among them."""
        items, entries = self._entries(items, trusted=is_download or depth == 1)
        loose = [item for item, entry in zip(items, entries, strict=True) if not entry and _is_loose(item)]
        senders = {entry.sender for entry in entries if entry}
        has_company = len({sender.user for sender in senders if sender}) > 1
        # Anyone can name a file as a system would, so such a name has weight only among its like.
        vouched = sum(map(bool, entries)) > len(loose) and (is_download or has_company)
        for item, entry in zip(items, entries, strict=True):
            if entry:
                for file in item.files():
                    self._take_sent(file, item, entry, vouched and entry.sender is not None, has_company)
            elif item.file and item.name == "index.html" and senders:
                self.skip(item.file, "the download's index")
            elif item.file:
                self._take_loose(item, item.file, trust_tables=depth == 0 or (depth == 1 and not loose))
            else:
                # A download that was unpacked and zipped again has one folder around it.
                is_wrapper = is_download and len(items) == 1 and not item.is_zip
                self.take_all(item.held, depth + 1, is_download=(depth == 0 and item.is_zip) or is_wrapper)

    def _entries(self, items: list[_Item], trusted: bool) -> tuple[list[_Item], list[DownloadEntry | None]]:
        """Give the items that may hold work, and what the download says of each."""
        for manifest in items:
            if trusted and manifest.file and manifest.name == MANIFEST:
                listed = read_manifest(decode(manifest.file.read()), self.zone)
                self.skip(manifest.file, "the download's index")
                rest = [item for item in items if item is not manifest]
                return rest, [listed.get(item.name) for item in rest]
        return items, read_entries([item.name for item in items], self.zone)

    def _take_loose(self, item: _Item, file: GivenFile, trust_tables: bool) -> None:
        if file.fault == EMPTY:
            self.skip(file, EMPTY)
            return
        data, fault = file.read(), file.fault
        try:
            if not fault and self._take_table(item, file, data, trust_tables):
                return
        except HwgenError as error:
            fault = _cause(error)
        sheet, cause = (None, fault) if fault else _read_sheet(item.name, data)
        key = make_key("/".join(item.source.split("/")[-2:]), data)
        self.found.submissions.append(Submission(key, item.source, sheet, cause, path=item.source, file=file.id))

    def _take_sent(self, file: GivenFile, item: _Item, entry: DownloadEntry, vouched: bool, has_company: bool) -> None:
        """Take a file of a download. All of it is the sender's own: no name or table in it speaks for anyone else."""
        data, name = file.read(), file.path[-1]
        if entry.is_receipt and entry.sender and not file.fault:
            sender, typed = read_receipt(decode(data), entry.sender)
            if sender.login and vouched:
                self.receipts[sender.user] = sender
            if not typed:
                self.skip(file, "Blackboard's receipt")
                return
            data, name = typed.encode(), "text.html" if typed.startswith("<") else name
        fault = "holds no files; ask for the answer file" if file.fault == EMPTY else file.fault
        sheet, cause = (None, fault) if fault else _read_sheet(name, data)
        key = make_key("/".join((entry.name, *file.path[len(item.path) :])), data)
        sent = Submission(key, "/".join(file.path), sheet, cause, entry.system, entry.name, entry.sender, vouched)
        download = "/".join(item.path[:-1])
        self.found.submissions.append(
            replace(
                sent,
                time=entry.time,
                late=entry.late,
                group=entry.group,
                path=download,
                has_company=has_company,
                file=file.id,
            )
        )

    def _take_table(self, item: _Item, file: GivenFile, data: bytes, trusted: bool) -> bool:
        """Take a table of responses, a roster or a worksheet. For any other file, do nothing and give False."""
        if not (file.is_roster or item.name.lower().endswith(TABLES)):
            return False
        try:
            table = read_table(item.source, data, responses.HEADINGS)
        except HwgenError as error:
            if error.where and error.where.line:
                raise
            return False
        if all(table.find(name) is not None for name in (*REVIEW_HEADINGS, "ref")):
            self._note(
                item, "this looks like a review file; to take in its rows, name it on the command line, unzipped."
            )
            self.skip(file, "a review file inside a zip or an inner folder")
        elif not file.is_roster and responses.is_responses(table):
            rows, note = responses.read_responses(table, self.zone, vouched=trusted)
            self._note(item, note)
            self.found.submissions.extend(replace(row, file=file.id) for row in rows)
            self.found.questions[file.id] = responses.questions(table)
            if not rows:
                self.skip(file, "a form with no responses")
        elif not (file.is_roster or _is_roster(table) or any(participants(table))):
            return False
        elif trusted:
            self._take_roster(item, file, table)
        else:
            self.skip(file, "a roster among students' files; to use it, name it on the command line")
        return True

    def _take_roster(self, item: _Item, file: GivenFile, table: Table) -> None:
        rows, note = read_worksheet(table, self.zone)
        if rows:
            self._note(item, note)
            self.found.worksheets.append(Worksheet(file.id, item.source, rows))
        is_anonymous = rows and table.find(*headings.NAME, *headings.EMAIL) is None
        if not is_anonymous:
            self.found.rosters.append(GivenRoster(file.id, item.source, students_in(table)))
        self.skip(file, "a grading worksheet" if rows else "a roster")

    def _note(self, item: _Item, note: str) -> None:
        if note:
            self.found.notes.append(f"{item.source}: {note}")


def _read_sheet(name: str, data: bytes) -> tuple[Sheet | None, str]:
    """Give the sheet in a file, or else the reason why it has none."""
    try:
        return read_document(name, data), ""
    except HwgenError as error:
        return None, _cause(error)


def _is_loose(item: _Item) -> bool:
    """Whether it looks like one student's file, which no download would hold at its top."""
    if item.file is None or item.file.fault == EMPTY or item.file.is_roster:
        return False
    return not (item.is_zip or item.name.lower().endswith(TABLES) or item.name == "index.html")


def _is_roster(table: Table) -> bool:
    """Whether it has two of an id, a name and an email. A data file may well have one, and a sheet has labels."""
    if any(find_label(cell) for row in table.rows for cell in row[:1] if len(cell) < 7) and len(table.header) < 4:
        return False
    kinds = (
        (*headings.NUMBER, *headings.ID, *headings.PARTICIPANT),
        headings.LOGIN,
        headings.EMAIL,
        (*headings.NAME, *headings.FAMILY),
    )
    return len({table.find(*kind) for kind in kinds} - {None}) > 1


def _cause(error: HwgenError) -> str:
    return f"line {error.where.line}: {error.reason}" if error.where and error.where.line else error.reason
