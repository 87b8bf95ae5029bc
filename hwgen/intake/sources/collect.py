"""Every file under the given paths, as a submission or with the reason why it is none."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

from hwgen.errors import HwgenError, Where
from hwgen.files.tables import Table, read_table
from hwgen.files.text import decode
from hwgen.intake.roster import headings
from hwgen.intake.roster.reader import merge, participants, students_in
from hwgen.intake.roster.student import Student
from hwgen.intake.sources import responses
from hwgen.intake.sources.layouts import MANIFEST, DownloadEntry, read_entries, read_manifest, read_receipt
from hwgen.intake.sources.submission import Collected, Sender, Submission, make_key
from hwgen.intake.sources.times import read_times
from hwgen.intake.sources.tree import FileNode, from_disk, opened
from hwgen.reading.documents import read_document
from hwgen.reading.lines import find_label

_CLUTTER = re.compile(
    r"__MACOSX$|\._|~\$|\.~lock|\.(DS_Store|git|Rproj\.user|ipynb_checkpoints)$|(?i:thumbs\.db|desktop\.ini)$"
)
_TABLES = (".csv", ".tsv", ".xls", ".xlsx", ".ods")
_MAX_BESIDE = 20


def collect(paths: Sequence[Path], zone: ZoneInfo, progress: Callable[[str], object] | None = None) -> Collected:
    """Read files, folders and zips. `progress` is called with the name of each file."""
    for path in paths:
        if not path.exists():
            raise HwgenError("no such file or folder", "check the path", Where(str(path)))
    collector = _Collector(zone, progress or (lambda name: None))
    files = []
    for path in paths:
        path = path.resolve() if path.name == ".." else path
        node = from_disk(path, path.name)
        # A lone file keeps its folder's name, which may be the student's id.
        files.append(node if node.is_zip or node.listing else from_disk(path, f"{path.parent.name}/{path.name}"))
    collector.take_all(files, depth=0, is_download=False)
    return collector.result()


class _Collector:
    def __init__(self, zone: ZoneInfo, progress: Callable[[str], object]) -> None:
        self.zone = zone
        self.progress = progress
        self.submissions: dict[str, Submission] = {}
        self.skipped: list[tuple[str, str]] = []
        self.notes: list[str] = []
        self.roster: list[Student] = []
        self.moodle_times: dict[str, str] = {}
        self.receipts: dict[str, Sender] = {}

    def result(self) -> Collected:
        return Collected(list(map(self._completed, self.submissions.values())), self.skipped, self.roster, self.notes)

    def _completed(self, submission: Submission) -> Submission:
        """With what a worksheet or a receipt, which may have come after it, says of it."""
        if sender := submission.sender:
            if submission.system == "moodle" and sender.user in self.moodle_times:
                return replace(submission, time=self.moodle_times[sender.user])
            if submission.system == "blackboard" and sender.user in self.receipts:
                return replace(submission, sender=self.receipts[sender.user])
        return submission

    def take_all(self, nodes: list[FileNode], depth: int, is_download: bool) -> None:
        """Take what one folder holds. `depth` is 0 for the paths given, and `is_download` marks a zip among them."""
        nodes = self._without_clutter(nodes)
        nodes, entries = self._entries(nodes, trusted=is_download or depth == 1)
        loose = [node for node, entry in zip(nodes, entries, strict=True) if not entry and _is_loose(node)]
        senders = {entry.sender.user for entry in entries if entry}
        # Anyone can name a file as a system would, so such a name has weight only among its like.
        vouched = sum(map(bool, entries)) > len(loose) and (is_download or len(senders) > 1)
        sent: dict[str, list[Submission]] = defaultdict(list)
        for node, entry in zip(nodes, entries, strict=True):
            if entry:
                sent[entry.sender.user] += self._sent(node, entry, entry.name, vouched)
            elif node.name == "index.html" and senders:
                self.skipped.append((node.source, "the download's index"))
            else:
                self._take(
                    node,
                    depth,
                    trust_tables=depth == 0 or (depth == 1 and not loose),
                    alone=is_download and len(nodes) == 1,
                )
        for submissions in sent.values():
            sheets = [submission.key for submission in submissions if submission.sheet][:_MAX_BESIDE]
            for submission in submissions:
                beside = tuple(key for key in sheets if key != submission.key)
                self._add(replace(submission, beside=beside) if beside else submission)

    def _entries(self, nodes: list[FileNode], trusted: bool) -> tuple[list[FileNode], list[DownloadEntry | None]]:
        """The nodes that may be work, and what the download says of each."""
        for manifest in (node for node in nodes if node.name == MANIFEST and trusted):
            with suppress(HwgenError):
                listed, rest = (
                    read_manifest(decode(manifest.read()), self.zone),
                    [n for n in nodes if n is not manifest],
                )
                self.skipped.append((manifest.source, "the download's index"))
                return rest, [listed.get(node.name) for node in rest]
        return nodes, read_entries([node.name for node in nodes], self.zone)

    def _take(self, node: FileNode, depth: int, trust_tables: bool, alone: bool) -> None:
        data = b""
        try:
            if node.is_zip or node.listing:
                with opened(node) as held:
                    if not held:
                        self.skipped.append((node.source, "empty"))
                    # A download that was unpacked and zipped again has one folder around it.
                    self.take_all(
                        held, depth + 1, is_download=(depth == 0 and node.is_zip) or (alone and not node.is_zip)
                    )
                return
            self.progress(node.source)
            data = node.read()
            if self._take_table(node, data, trust_tables):
                return
            sheet, cause = read_document(node.name, data), ""
        except HwgenError as error:
            sheet, cause = None, _cause(error)
        key = make_key("/".join(node.source.split("/")[-2:]), data)
        if key in self.submissions and self.submissions[key].source != node.source:
            key = make_key(node.source, data)
        self._add(Submission(key, node.source, sheet, cause, path=node.source))

    def _sent(self, node: FileNode, entry: DownloadEntry, name: str, vouched: bool) -> list[Submission]:
        """All of it is the sender's own: no name or table in here speaks for anyone else."""
        data = b""
        try:
            if node.is_zip or node.listing:
                with opened(node) as held:
                    if files := self._without_clutter(held):
                        return [s for file in files for s in self._sent(file, entry, f"{name}/{file.name}", vouched)]
                raise HwgenError("holds no files", "ask for the answer file")
            self.progress(node.source)
            data = node.read()
            if entry.is_receipt:
                sender, typed = read_receipt(decode(data), entry.sender)
                if sender.login and vouched:
                    self.receipts[sender.user] = sender
                if not typed:
                    self.skipped.append((node.source, "Blackboard's receipt"))
                    return []
                data = typed.encode()
            is_markup = entry.is_receipt and data.startswith(b"<")
            sheet, cause = read_document("text.html" if is_markup else node.name, data), ""
        except HwgenError as error:
            sheet, cause = None, _cause(error)
        key = make_key(name, data)
        return [
            Submission(
                key, node.source, sheet, cause, entry.system, entry.name, entry.sender, vouched, entry.time, entry.late
            )
        ]

    def _take_table(self, node: FileNode, data: bytes, trusted: bool) -> bool:
        """Take a table of responses or a roster; False for any other file."""
        if not node.name.lower().endswith(_TABLES):
            return False
        try:
            table = read_table(node.source, data, responses.HEADINGS)
        except HwgenError as error:
            if error.where and error.where.line:
                raise
            return False
        if responses.is_responses(table):
            rows, note = responses.read_responses(table, self.zone, vouched=trusted)
            self._note(node, note)
            for row in rows:
                self._add(row)
            if not rows:
                self.skipped.append((node.source, "a form with no responses"))
        elif not _is_roster(table):
            return False
        elif trusted:
            self._take_roster(node, table)
        else:
            self.skipped.append((node.source, "a roster among students' files; to use it, name it on the command line"))
        return True

    def _take_roster(self, node: FileNode, table: Table) -> None:
        known, new = merge(self.roster, students_in(table))
        self.roster = known + new
        times, note = read_times(table.column(*headings.SUBMITTED), self.zone)
        self._note(node, note)
        self.moodle_times |= {user: time for user, time in zip(participants(table), times, strict=True) if time}
        self.skipped.append((node.source, "a roster"))

    def _note(self, node: FileNode, note: str) -> None:
        if note:
            self.notes.append(f"{node.source}: {note}")

    def _add(self, submission: Submission) -> None:
        first = self.submissions.setdefault(submission.key, submission)
        if first is not submission:
            self.skipped.append((submission.source, f"the same as {first.source}"))
            if submission.vouched and not first.vouched:
                self.submissions[submission.key] = submission

    def _without_clutter(self, nodes: list[FileNode]) -> list[FileNode]:
        self.skipped += [(node.source, "a system file") for node in nodes if _CLUTTER.match(node.name)]
        return [node for node in nodes if not _CLUTTER.match(node.name)]


def _is_loose(node: FileNode) -> bool:
    return not (node.listing or node.is_zip or node.name.lower().endswith(_TABLES) or node.name == "index.html")


def _is_roster(table: Table) -> bool:
    """It has two of an id, a name and an email; a data file may well have one, and a sheet has labels."""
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
