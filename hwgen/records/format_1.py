"""Moving a record of format 1, which was a folder of JSON files, into SQLite."""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby
from pathlib import Path
from typing import Any

from hwgen.files.locking import locked
from hwgen.files.output import write_file
from hwgen.intake.roster.student import Student
from hwgen.intake.sources.submission import Submission, row_key
from hwgen.reading.sheet import Sheet
from hwgen.records import database
from hwgen.records.database import FILE, FORMAT, Connection, Database, damaged, from_json, keep_content, to_json
from hwgen.records.decisions import EVERYONE, Action, Decision, add_decision, fingerprint, made_decisions
from hwgen.records.files import KeptUpload, add_files
from hwgen.records.last_results import LastResults, replace_last_results
from hwgen.records.record import Edition, Record, add_edition, add_paper, add_students
from hwgen.records.runs import start_run

_KEPT_IN = "format-1"
_ITS_FILES = ("grading.json", "marks.json", "papers-*.jsonl", "data", "archive")
_SIGNPOST = json.dumps({"format": FORMAT, "record": FILE}).encode()
"""Left as issue.json, so that an earlier release refuses the folder rather than drawing the class afresh."""

Json = dict[str, Any]


def work_fingerprint(sheet: Sheet | None, keys: Iterable[str]) -> str:
    """Name a student's work as format 1 did. Its scores for a whole set refer to the work by this name."""
    if sheet is None:
        return fingerprint(str(sorted(keys)))
    heading = f"set_name={sheet.set_name!r}, student={sheet.student!r}, variant={sheet.variant!r}"
    return fingerprint(f"Sheet({heading}, answers={sheet.answers!r}, conflicts={sheet.conflicts!r})")


def is_unmigrated(folder: Path) -> bool:
    issue = folder / "issue.json"
    if not (folder / FILE).exists():
        return issue.exists() or (folder / "grading.json").exists()
    return issue.exists() and issue.stat().st_size != len(_SIGNPOST)


def migrate(folder: Path) -> None:
    """Make the new record, check it, and only then move the old files aside. A run that was cut short is finished."""
    with locked(folder, ".migration-lock"):
        if not (folder / FILE).exists():
            try:
                old = _OldRecord.read(folder)
                with Database.creating(folder / FILE) as new:
                    with new.writing() as db:
                        old.copy_to(db)
                    old.verify(new)
            except KeyError, TypeError, ValueError:
                raise damaged(folder) from None
        if is_unmigrated(folder):
            write_file(folder / _KEPT_IN / "issue.json", (folder / "issue.json").read_bytes(), durable=True)
            for path in [path for pattern in _ITS_FILES for path in folder.glob(pattern)]:
                path.replace(folder / _KEPT_IN / path.name)
            write_file(folder / "issue.json", _SIGNPOST, durable=True)


def _load(path: Path) -> Json:
    try:
        stored: Json = json.loads(path.read_bytes())
        stored_format = stored["format"]
    except OSError, ValueError, KeyError, TypeError:
        raise damaged(path) from None
    if stored_format == FORMAT:
        raise damaged(path.with_name(FILE))
    if stored_format != 1:
        raise database.too_new(path, stored_format)
    return stored


@dataclass(frozen=True)
class _OldRecord:
    folder: Path
    builds: list[Json]
    """Each issue.json that there has been, the oldest first."""
    grading: Json
    marks: Json

    @classmethod
    def read(cls, folder: Path) -> _OldRecord:
        builds = [_load(path) for path in (*sorted(folder.glob("archive/*.json")), folder / "issue.json")]
        grading, marks = (_load(p) if (p := folder / name).exists() else {} for name in ("grading.json", "marks.json"))
        return cls(folder, builds, {"submissions": [], "assigned": {}, "decisions": []} | grading, marks)

    def copy_to(self, db: Connection) -> None:
        """Add the runs in the order in which they happened: each issue's builds, then its files and its decisions."""
        for issue, builds in groupby(self.builds, key=lambda build: build["number"]):
            for build in builds:
                self._copy_build(db, build)
            self._copy_submissions(db, issue)
            if decisions := [
                d for old in self.grading["decisions"] if old["issue"] == issue for d in self._decisions(old)
            ]:
                run = start_run(db, "grade", "", "")
                for decision in decisions:
                    add_decision(db, run, decision)
        if self.marks:
            asked = None if self.marks.get("solutions") else False
            replace_last_results(db, from_json(LastResults, json.dumps(self.marks | {"solutions": asked})))

    def _paper(self, enrolled: Json) -> bytes:
        place = enrolled["place"]
        path = self.folder / Path(place["pack"]).name
        if not path.is_file():
            raise damaged(path)
        with path.open("rb") as pack:
            pack.seek(place["offset"])
            content = pack.read(place["length"])
        if zlib.crc32(content) != place["checksum"]:
            raise damaged(path)
        return content

    def _copy_build(self, db: Connection, build: Json) -> None:
        run, issue, drawn_in = start_run(db, "build", "", ""), build["number"], dict[str, int]()
        for digest in (digest for kept in build["problems"].values() for digest in kept["data"].values()):
            path = self.folder / "data" / Path(digest).name
            if not path.is_file() or keep_content(db, path.read_bytes()) != digest:
                raise damaged(path)
        for enrolled in build["students"]:
            content = self._paper(enrolled)
            asked = json.loads(content.partition(b"\n")[0])["problems"]
            drawn_in |= dict.fromkeys(asked, issue)
            add_paper(db, run, enrolled["student"]["id"], enrolled["code"], (issue,) * len(asked), content)
        add_students(db, run, (from_json(Student, json.dumps(enrolled["student"])) for enrolled in build["students"]))
        edition = from_json(Edition, json.dumps(build | {"issue": issue, "drawn_in": drawn_in}))
        problems = {name: replace(kept, format_1=True) for name, kept in edition.problems.items()}
        add_edition(db, run, replace(edition, set_file=replace(edition.set_file, format_1=True), problems=problems))

    def _copy_submissions(self, db: Connection, issue: int) -> None:
        """Format 1 kept a file as it was read and not its bytes, so that reading is the fact that is kept."""
        present = self.builds[-1]["number"]
        olds = [old for old in self.grading["submissions"] if (old.get("issue") or present) == issue]
        batches = {old["key"]: old["batch"] for old in olds}
        for old in olds:  # A file that was in a later download too kept its first batch.
            batches |= {key: max(batches[key], old["batch"]) for key in old["beside"] if key in batches}
        olds.sort(key=lambda old: batches[old["key"]])
        for _, batch in groupby(olds, key=lambda old: batches[old["key"]]):
            run = start_run(db, "grade", "", "")
            for old in batch:
                sent = from_json(Submission, json.dumps(old | {"format_1_key": old["key"]}))
                if sent.system in ("form", "table") and sent.sheet:
                    sent = replace(sent, key=row_key(sent.sender, sent.sheet))
                digest = keep_content(db, to_json(sent).encode())
                add_files(db, run, [KeptUpload("format 1", 0, (sent.source,), digest)])
                if ruling := self.grading["assigned"].get(old["key"]):
                    action: Action = "ignore" if ruling == "-" else "count"
                    owner = "" if ruling == "-" else ruling
                    add_decision(db, run, Decision("file", action, owner, sent.key, issue=issue, label=sent.source))

    def _decisions(self, old: Json) -> Iterator[Decision]:
        """Turn a decision about a label into one about each part that the label stood for."""
        student_id, label = old["student_id"], old["label"]
        points = None if old["points"] is None else Decimal(old["points"])
        action: Action = "auto" if points is None else "points"
        decision = Decision(
            "set", action, student_id, "", points, old["comment"], old["seen"], old["issue"], None, label
        )
        if label == "*":
            yield decision
            return
        build = [build for build in self.builds if build["number"] == old["issue"]][-1]
        papers = (self._paper(e) for e in build["students"] if student_id in (EVERYONE, e["student"]["id"]))
        problems = (item for paper in papers for item in json.loads(paper.partition(b"\n")[0])["problems"].items())
        parts = {f"{key}.{problem['labels'][label]}" for key, problem in problems if label in problem["labels"]}
        yield from (replace(decision, about="part", subject=part) for part in sorted(parts))
        if not parts:
            yield replace(decision, about="label", action="ignore", subject=label)

    def verify(self, new: Database) -> None:
        """Read the new record back, and compare it with the old files."""
        record, grading = Record.read(new), self.grading
        papers = {e.student.id: record.stored_paper(e.paper) for e in record.students}
        with new.reading() as db:
            decided = {(made.decision.student_id, made.decision.label) for made in made_decisions(db)}
            is_whole = (
                db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
                and db.execute("SELECT count(*) FROM files").fetchone() == (len(grading["submissions"]),)
                and decided >= {(old["student_id"], old["label"]) for old in grading["decisions"]}
                and papers == {e["student"]["id"]: self._paper(e) for e in self.builds[-1]["students"]}
            )
        if not is_whole:
            raise damaged(self.folder)
