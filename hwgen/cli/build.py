from pathlib import Path

import click

from hwgen.cli.common import (
    author,
    available_formats,
    count,
    jobs_option,
    path_type,
    say,
    shown,
    some,
    workers,
    workplace,
)
lazy from hwgen.course.catalog import locate, open_set
lazy from hwgen.course.starter import make_course
lazy from hwgen.files.locking import locked
lazy from hwgen.intake.roster.reader import roster_notes, roster_table, students_in
lazy from hwgen.records.online import lti
lazy from hwgen.runs.building.handouts import write_handouts
lazy from hwgen.runs.building.joining import class_so_far
lazy from hwgen.runs.building.papers import BuildRequest, Changes, record_papers


@click.command()
@click.argument("name", metavar="SET")
@click.option("--roster", type=path_type, help="A table of students, or an LMS's export. Not needed after hwgen lti.")
@click.option("--seed", help="In place of the course's seed.")
@click.option("--format", "formats", metavar="pdf,html", help="By default both.")
@jobs_option
@click.option("--reissue", is_flag=True, help="Allow new numbers for the problems whose change needs them.")
@click.option("--problem", "problems", multiple=True, help="With --reissue, give this problem new numbers in any case.")
@click.option("--student", "students", multiple=True, help="With --reissue, give this student new numbers in any case.")
def command(
    name: str,
    roster: Path | None,
    seed: str | None,
    formats: str | None,
    jobs: int | None,
    reissue: bool,
    problems: tuple[str, ...],
    students: tuple[str, ...],
) -> None:
    """Give every student their own handout, and keep a record of it."""
    here = workplace()
    course, root, path = here.course(), here.root, locate(name, here, "set")
    if (problems or students) and not reissue:
        raise click.UsageError("--problem and --student need --reissue")
    homework, seed = open_set(path, root), " ".join((seed or "").split()) or None
    if roster:
        table = roster_table(roster)
        students_listed, notes = students_in(table), roster_notes(table)
    elif course and (root / "records" / lti.FILE).exists():
        students_listed, notes = class_so_far(course, homework), []
    else:
        raise click.UsageError("Missing option '--roster'.")
    request = BuildRequest(homework, path, students_listed, seed, reissue, problems, students, author())
    wanted = available_formats(formats)
    if course is None:
        course = make_course(root, request.seed)
        say("Made this folder a course: see course.yaml.")
    with locked(course.records(request.homework.name)):
        built, changes = record_papers(course, request, workers(jobs))
        written = write_handouts(built, wanted, workers(jobs))
    _tell(changes, len(built.record.students), reissue)
    if built.dropped:
        say(f"Left out, as course.yaml lists them under dropped: {some(sorted(built.dropped))}.")
    for note in (*notes, *changes.notes):
        say(note)
    if written.set_aside:
        say(f"Kept under a new name, as someone had typed there: {some([shown(path) for path in written.set_aside])}.")
    if unknown := [words for words, found in built.large_print.items() if found is None]:
        say(f"Listed under large_print, but not among these students: {some(unknown)}.")
    if written.students and (built.output / "exports").is_dir():
        say("The earlier exports may be out of date: export again.")
    say(f"{built.name}: {count(len(built.students), 'student')}, {count(written.students, 'handout')} written.")
    say(f"  Hand out      {shown(built.output / 'students')}/<id>/, or see hwgen export")
    say(f"  Keep private  {shown(built.output / 'instructor')}/")
    say(f"  Back up       {shown(built.record.folder)}/ and course.yaml")


def _tell(changes: Changes, students: int, reissue: bool) -> None:
    if changes.reissued:
        what = f" for {some(changes.redrawn)}" if changes.redrawn else ""
        say(f"Reissued: {count(len(changes.reissued), 'student')} got new numbers{what}: {some(changes.reissued)}.")
        say("Give them the new handouts. Answers to the old numbers will go to review; all other marks stand.")
    elif reissue and len(changes.added) < students:
        say("Nothing that is drawn has changed, so the handouts stand. For new numbers, add --problem or --student.")
    if 0 < len(changes.added) < students:
        say(f"Added {count(len(changes.added), 'student')}: {some(changes.added)}.")
    if changes.unlisted:
        say(f"Not on this roster, but kept: {count(changes.unlisted, 'student')} of the record.")
    if changes.reworded and not changes.reissued:
        known = count(students - len(changes.added), "student")
        say(f"Took in the changes to the set for {known}; no numbers changed.")
    for label, ids in changes.keys.items():
        say(f"The key of {label} is new or corrected for {count(len(ids), 'student')}: {some(ids)}.")
    if changes.keys:
        say("If the set has been graded, grade it again; changes.csv will show who moves.")
