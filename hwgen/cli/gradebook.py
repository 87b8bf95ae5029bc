from datetime import UTC, datetime
from pathlib import Path

import click

from hwgen.cli.common import count, jobs_option, path_type, say, shown, workers, workplace
lazy from hwgen.exports.gradebooks.term_totals import export_term
lazy from hwgen.runs.term.gradebook import course_gradebook
lazy from hwgen.runs.term.gradebook_files import gradebook_notes, write_gradebook


@click.command()
@click.option(
    "--to",
    "target",
    type=click.Choice(["canvas", "moodle", "blackboard", "brightspace"]),
    metavar="LMS",
    help="Also write each term's percentage for canvas, moodle, blackboard or brightspace.",
)
@click.option("--roster", type=path_type, help="The LMS's gradebook, for its ids and columns.")
@click.option("--assignment", help='The title of the LMS\'s column; by default "Homework total".')
@jobs_option
def command(target: str | None, roster: Path | None, assignment: str | None, jobs: int | None) -> None:
    """Add up every set to each student's term, in build/gradebook.csv and build/gradebook.html."""
    if (roster or assignment) and not target:
        raise click.UsageError("--roster and --assignment need --to")
    course = workplace().required_course()
    book = course_gradebook(course, workers(jobs), datetime.now(UTC))
    table, page = write_gradebook(course, book)
    for note in gradebook_notes(book):
        say(note)
    say(f"{count(len(book.students), 'student')}, {count(len(book.sets), 'set')}: see {shown(page)} and {shown(table)}")
    if target:
        exported = export_term(course, book, target, roster and roster.absolute(), assignment)
        say(f"Wrote {shown(exported.files[0])}")
        for note in exported.notes:
            say(note)
        say("\nNext:")
        for number, step in enumerate(exported.steps, 1):
            say(f"  {number}. {step}")
