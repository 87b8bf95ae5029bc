from pathlib import Path

import click

from hwgen.cli.common import count, jobs_option, path_type, say, shown, workers, workplace

_MOST_LISTED = 10


@click.command()
@click.argument("name", metavar="SET")
@click.argument("submissions", nargs=-1, type=path_type)
@click.option("--roster", type=path_type, help="An LMS's roster or worksheet, to match its file names to students.")
@click.option(
    "--solutions/--no-solutions", default=None, help="In the feedback; by default, unless some still have time."
)
@jobs_option
def command(
    name: str, submissions: tuple[Path, ...], roster: Path | None, solutions: bool | None, jobs: int | None
) -> None:
    """Grade files, folders, zips or a table of answers.

    They add to those graded before. With none, this takes in review.csv and any corrections.
    """
    from hwgen.intake.roster.reader import read_roster
    from hwgen.runs.built_set import opened
    from hwgen.runs.grading.run import grade

    with opened(name, workplace().required_course()) as built:
        summary = grade(
            built,
            [path.absolute() for path in submissions],
            workers(jobs),
            roster=read_roster(roster) if roster else (),
            solutions=solutions,
        )
    if submissions:
        fates = ", ".join(f"{number:,} {fate}" for fate, number in summary.files.most_common())
        say(f"{count(summary.files.total(), 'file')} read{fates and ': '}{fates}.")
    statuses = ", ".join(f"{number:,} {status}" for status, number in summary.statuses.most_common())
    say(f"{count(summary.statuses.total(), 'student')}: {statuses}.")
    for number, thing, end in (
        (summary.decisions, "decision", "taken into the record."),
        (summary.moved, "grade", "changed: see changes.csv."),
        (summary.flags, "flag", "for a person: see flags.csv."),
        (len(summary.queue), "row", "for a person in review.csv; fill in the points, and grade again:"),
    ):
        if number:
            say(f"{count(number, thing)} {end}")
    for student_id, label, _, reason, *_ in summary.queue[:_MOST_LISTED]:
        say(f"  {' '.join(filter(None, (student_id, label))) or '?'}: {' '.join(reason.split())}")
    if len(summary.queue) > _MOST_LISTED:
        say(f"  and {len(summary.queue) - _MOST_LISTED:,} more")
    for note in summary.notes:
        say(note)
    say(f"Results are in {shown(summary.folder)}/: start with report.html.")
