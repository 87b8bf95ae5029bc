"""What `build` keeps from changing in a set that has been handed out."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from hwgen.course.folder import SETTINGS, Course
from hwgen.errors import HwgenError, suggest
from hwgen.files.tables import heading_key
from hwgen.loading.homework import restore_homework
from hwgen.records.opening import open_record
from hwgen.records.record import Edition, KeptFile, Record
from hwgen.resources import BANK
from hwgen.runs.built_set import built_sets
from hwgen.spec.homework import Homework, SpecFile
from hwgen.spec.source import Source
from hwgen.variants.corrections import layout_obstacle


def check_term(course: Course, record: Record | None) -> None:
    """Raise if course.yaml names another term than the folder's records, whose numbers and grades would carry over."""
    records = [record] if record else (open_record(course.root / "records" / name) for name in built_sets(course))
    term = ""
    for each in filter(None, records):
        term = each.edition.term
        if not term or heading_key(term) == heading_key(course.settings.term):
            return
    if term:
        cause = f'this folder holds the numbers and grades of the term "{term}"'
        mend = "put that term back, and start the new one in a folder of its own: hwgen init ../NEW --from ."
        raise HwgenError(cause, mend, Source.read(course.root / SETTINGS).where(("term",)))


def as_built(homework: Homework, record: Record, *, keep_bank: bool) -> Homework:
    """Take from the record each problem that the instructor has not edited.

    A newer hwgen may word the bank's problems otherwise, or read a file otherwise, and neither is a correction.
    """
    now, then = homework.specs, record.homework.specs
    if keep_bank and _is_from_bank(now.set_file) and not record.edition.set_path:
        if now.problems.keys() != then.problems.keys():
            return record.homework
        now = replace(now, set_file=then.set_file)
    kept = {
        name: old
        for name, new in now.problems.items()
        if (old := then.problems.get(name))
        if (keep_bank and _is_from_bank(new)) or (new.text, new.data) == (old.text, old.data)
        if KeptFile.of(old) != KeptFile.of(new)
    }
    if now.set_file.text == then.set_file.text and now.set_file.format_1 != then.set_file.format_1:
        now = replace(now, set_file=then.set_file)
    specs = replace(now, problems=now.problems | kept)
    return homework if specs == homework.specs else restore_homework(specs)


def _is_from_bank(spec: SpecFile) -> bool:
    return Path(spec.file).is_relative_to(BANK)


def whole_set_obstacle(record: Record, fresh: Edition, homework: Homework) -> HwgenError | None:
    """Say why none of the numbers that were handed out can be kept, if that is so."""
    if fresh.seed != record.edition.seed:
        return HwgenError("the seed has changed, and with it the students' numbers")
    if fresh.decimal_mark != record.edition.decimal_mark:
        return HwgenError("the decimal mark has changed, and with it the meaning of answers already typed")
    return layout_obstacle(record.homework, homework)


def refusal(homework: Homework, obstacle: HwgenError) -> HwgenError:
    mend = "undo that, or add --reissue to hand out new numbers (answers to the old ones then go to review)"
    cause = f"{homework.name} has been handed out, but {obstacle.cause}"
    return HwgenError(cause, "; otherwise ".join(filter(None, (obstacle.mend, mend))), obstacle.where)


def named_problems(homework: Homework, names: Iterable[str]) -> set[str]:
    for name in names:
        if name not in homework.entries:
            raise HwgenError(f'{homework.name} has no problem "{name}"', suggest(name, homework.entries))
    return set(names)
