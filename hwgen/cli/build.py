from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from hwgen.cli.common import available_formats, count, jobs_option, path_type, say, shown, some, workers, workplace

if TYPE_CHECKING:
    from hwgen.runs.building.papers import Changes


@click.command()
@click.argument("name", metavar="SET")
@click.option("--roster", required=True, type=path_type, help="A table of students, or an LMS's export as it is.")
@click.option("--seed", help="In place of the course's seed.")
@click.option("--format", "formats", metavar="pdf,html", help="By default both.")
@jobs_option
@click.option("--reissue", is_flag=True, help="Allow a change to the students' numbers; the old issue is archived.")
def command(name: str, roster: Path, seed: str | None, formats: str | None, jobs: int | None, reissue: bool) -> None:
    """Give every student their own handout, and keep a record of it."""
    from hwgen.course.catalog import locate, open_set
    from hwgen.files.locking import locked
    from hwgen.intake.roster.reader import read_roster
    from hwgen.runs.building.handouts import write_handouts
    from hwgen.runs.building.papers import BuildRequest, record_papers

    here = workplace()
    course, root, path = here.course(), here.root, locate(name, here, "set")
    order = BuildRequest(
        open_set(path, root), path, read_roster(roster), " ".join((seed or "").split()) or None, reissue
    )
    wanted = available_formats(formats)
    if course is None:
        from hwgen.course.starter import make_course

        course = make_course(root, order.seed)
        say("Made this folder a course: see course.yaml.")
    with locked(course.records(order.homework.name)):
        built, changes = record_papers(course, order, workers(jobs))
        written = write_handouts(built, wanted, workers(jobs))
    _tell(changes, len(built.students), reissue)
    if unknown := [words for words, found in built.large_print.items() if found is None]:
        say(f"Listed under large_print, but not among these students: {some(unknown)}.")
    if written and (built.output / "exports").is_dir():
        say("The earlier exports may be out of date: export again.")
    say(f"{built.name}: {count(len(built.students), 'student')}, {count(written, 'handout')} written.")
    say(f"  Hand out      {shown(built.output / 'students')}/<id>/, or see hwgen export")
    say(f"  Keep private  {shown(built.output / 'instructor')}/")
    say(f"  Back up       {shown(built.record.folder)}/ and course.yaml")


def _tell(changes: Changes, students: int, reissue: bool) -> None:
    if changes.reissued:
        say("Reissued: hand out the new handouts. The earlier issue is archived, and sheets for it will go to review.")
    elif reissue and len(changes.added) < students:
        say("Nothing that is drawn has changed, so there is no need to reissue; the handouts stand.")
    if 0 < len(changes.added) < students:
        say(f"Added {count(len(changes.added), 'student')}: {some(changes.added)}.")
    if changes.unlisted:
        say(f"Not on this roster, but kept: {count(changes.unlisted, 'student')} of the record.")
    if changes.reworded:
        say(
            f"Took in the corrected problems for {count(students - len(changes.added), 'student')}; no numbers changed."
        )
    for label, ids in changes.keys.items():
        say(f"The key of {label} is new or corrected for {count(len(ids), 'student')}: {some(ids)}.")
    if changes.keys:
        say("If the set has been graded, grade it again; changes.csv will show who moves.")
