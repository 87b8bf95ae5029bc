from collections import Counter
from pathlib import Path

import click

from hwgen.cli.common import author, by_option, count, jobs_option, path_type, say, shown, workers, workplace
lazy from hwgen.runs.built_set import opened
lazy from hwgen.runs.grading.run import GradeRequest, grade
lazy from hwgen.runs.results.writing import WrittenResults
lazy from hwgen.runs.review.writing import Split

_MOST_LISTED = 10
"""Rows of the queue that are printed; review.csv has them all."""


def _split(context: click.Context, parameter: click.Parameter, given: str | None) -> Split:
    if given is None:
        return None
    if given.lower() == "section":
        return "section"
    if not given.isdecimal() or not 0 < len(given.lstrip("0")) < 4:
        raise click.BadParameter("give the number of markers, or the word section")
    return int(given)


@click.command()
@click.argument("name", metavar="SET")
@click.argument("files", nargs=-1, type=path_type)
@click.option("--roster", type=path_type, help="An LMS's roster or worksheet, to match its file names to students.")
@click.option(
    "--solutions/--no-solutions", default=None, help="In the feedback; by default, once nobody can hand in on time."
)
@click.option("--split", metavar="N|section", callback=_split, help="Also write review files to share among markers.")
@by_option
@jobs_option
def command(
    name: str,
    files: tuple[Path, ...],
    roster: Path | None,
    solutions: bool | None,
    split: Split,
    by: str | None,
    jobs: int | None,
) -> None:
    """Grade files, folders, zips or a table of answers, and take in filled review files.

    They add to those graded before. With none, this takes in review.csv and any corrections.
    """
    request = GradeRequest(
        [path.absolute() for path in files], roster and roster.absolute(), solutions, split, author(by)
    )
    with opened(name, workplace().required_course()) as built:
        summary = grade(built, request, workers(jobs))
    if summary.files:
        fates = ", ".join(f"{number:,} {fate}" for fate, number in summary.files.most_common())
        numbers = {"file": summary.files.total() - summary.rows, "row": summary.rows}
        say(f"{' and '.join(count(number, thing) for thing, number in numbers.items() if number)} read: {fates}.")
    if decisions := summary.recorded.decisions:
        say(f"{count(len(decisions), 'decision')} taken into the record.")
    if conflicts := summary.recorded.conflicts:
        say(f"{count(len(conflicts), 'decision')} in conflict with a later one, and left for a person.")
    tell_results(summary.written)


def tell_results(written: WrittenResults) -> None:
    statuses = Counter(result.status for result in written.results)
    say(
        f"{count(statuses.total(), 'student')}: {', '.join(f'{n:,} {status}' for status, n in statuses.most_common())}."
    )
    for number, thing, end in (
        (written.moved, "grade", "changed: see changes.csv."),
        (len(written.flags), "flag", "for a person: see flags.csv."),
        (len(written.waiting), "row", "for a person in review.csv; fill it in, and grade again:"),
    ):
        if number:
            say(f"{count(number, thing)} {end}")
    for item in written.waiting[:_MOST_LISTED]:
        who = count(len(item.students), "student") if len(item.students) > 1 else item.ids
        say(f"  {' '.join(filter(None, (who, item.label))) or '?'}: {' '.join(item.reason.split())}")
    if len(written.waiting) > _MOST_LISTED:
        say(f"  and {len(written.waiting) - _MOST_LISTED:,} more")
    if written.shares:
        say(f"To share out: {', '.join(path.name for path in written.shares)}. Give grade each one when it is filled.")
    for note in written.notes:
        say(note)
    say(f"Results are in {shown(written.folder)}/: start with report.html.")
