"""Files that students upload. Their owner is known, so they are never matched against the class."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from hwgen.errors import HwgenError
from hwgen.files.tables import heading_key
from hwgen.intake.matching.counting import Counted, Fate, choose_what_counts
from hwgen.intake.matching.owners import MatchedFile, fault_of
from hwgen.intake.sources.submission import Sender, Submission, make_key
from hwgen.reading.documents import read_document
from hwgen.records.database import kept_content
from hwgen.records.decisions import made_decisions
from hwgen.records.derived import recall, remember
from hwgen.records.files import KeptUpload, files_of
from hwgen.records.record import Enrolled
from hwgen.records.runs import all_runs, withdrawn
from hwgen.records.served import ServedStep
from hwgen.runs.built_set import BuiltSet
from hwgen.runs.grading.earlier_numbers import with_outdated
from hwgen.runs.grading.standing import Standing
from hwgen.runs.grading.taking_in import reading_stamp
from hwgen.runs.served.steps import ServedWork

SYSTEM = "hwgen"
"""Where an upload came from, as `Submission.system` says."""
_OTHER_NUMBERS = "has a variant code that is not this student's, so it may be for other numbers"
_AFTER_FINISHING = "may have been sent after the student saw their marks and solutions"


def uploaded_files(built: BuiltSet, enrolled: Enrolled, served: ServedWork) -> list[MatchedFile]:
    if not (uploads := served.with_act("uploaded")):
        return []
    record, id_ = built.record, enrolled.student.id
    papers = record.papers_of(id_)
    with record.database.reading() as db:
        gone, rulings = withdrawn(db), Standing(made_decisions(db, [""])).file_rulings()
        kept = [(step, file) for step in uploads for file in files_of(db, step.run or 0) if f"f{file.id}" not in gone]
        times = {run.id: run.time for run in all_runs(db)} if len(papers) > 1 else {}
    codes, matched = {"", *(heading_key(paper.code) for paper in papers)}, []
    for step, file in kept:
        sent = _read(built, step, file)
        fault, ruling = fault_of(sent, built.name), rulings.get(sent.key)
        if not fault and sent.sheet and heading_key(sent.sheet.variant) not in codes:
            fault = _OTHER_NUMBERS
        # Being signed in proves as much as a variant code does.
        matched.append(MatchedFile(sent, id_, fault=fault, has_code=True, has_sender=True, ruling=ruling))
    return with_outdated(matched, record, {id_: papers} if len(papers) > 1 else {}, times)


def _read(built: BuiltSet, step: ServedStep, file: KeptUpload) -> Submission:
    database, stamp = built.record.database, reading_stamp(built)
    with database.reading() as db:
        if known := recall(db, Submission, str(file.id), stamp):
            return known
        content = kept_content(db, file.digest)
    try:
        sheet, cause = read_document(file.path[-1], content), ""
    except HwgenError as error:
        sheet, cause = None, error.reason
    sent = Submission(
        make_key(file.source, content),
        file.source,
        sheet,
        cause,
        system=SYSTEM,
        sender=Sender(step.student_id),
        vouched=True,
        time=step.time.isoformat(),
        file=file.id,
        run=file.run,
        received=step.time.isoformat(),
    )
    remember(database, {str(file.id): sent}, stamp)
    return sent


def what_counts(files: Sequence[MatchedFile], served: ServedWork) -> Counted:
    """Choose among a student's files, leaving to a person any that may have been written with the key in view."""
    files = sorted(files, key=lambda file: file.sent.place)
    finished = min(served.finished.values(), default=None)
    held = [file for file in files if finished and not file.ruling and _may_be_after(file.sent, finished)]
    counted = choose_what_counts([file for file in files if file not in held])
    fates = (Fate(file, "to review", _AFTER_FINISHING, file.sent.run) for file in held)
    return replace(counted, fates=(*counted.fates, *fates))


def _may_be_after(sent: Submission, moment: datetime) -> bool:
    """Whether a file's own time is later. One with no time is doubted only if its LMS marked it late."""
    time = sent.time or (sent.received if sent.late else "")
    return bool(time) and datetime.fromisoformat(time) > moment
